/** The work's result, or after `limit` ms whatever `late` returns or throws. */
export function within<Result>(
  limit: number,
  work: Promise<Result>,
  late: () => Result,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => resolve(Promise.resolve().then(late)),
      limit,
    );
    work.then(
      (result) => {
        clearTimeout(timer);
        resolve(result);
      },
      (error) => {
        clearTimeout(timer);
        reject(error);
      },
    );
  });
}
