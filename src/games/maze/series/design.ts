export interface MazeDesign {
  readonly title: string;
  /** A shortest win, in letter keys. Its length is the par. */
  readonly solution: string;
  readonly rows: readonly string[];
}
