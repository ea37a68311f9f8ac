/** Names what was skipped, and ends with one plain count. */
export default class Summary {
  onTestRunEnd(modules, errors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const having = (state) => tests.filter((it) => it.result().state === state);
    const skipped = having("skipped");
    for (const test of skipped) {
      const why = test.result().note ?? "not run";
      console.log(`Skipped: ${test.fullName} (${why})`);
    }
    const broken = modules.filter((module) => module.errors().length > 0);
    const failed = having("failed").length + broken.length + errors.length;
    const tail = skipped.length > 0 ? `, ${skipped.length} skipped` : "";
    console.log(`${having("passed").length} passed, ${failed} failed${tail}`);
  }
}
