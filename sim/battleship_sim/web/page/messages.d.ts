// What passes between the builder, the page and its workers. Bytes travel as hexadecimal.

type Rgb = [number, number, number];
type Grid = "own" | "target";

interface Program {
  name: string;
  source: string;
  /** The files that it imports, by their places beside it. */
  beside?: Record<string, string>;
}

/** A file that was chosen or dropped, and its place among the others. */
interface Given {
  path: string;
  file: File;
}

/** A worker's first message. */
interface Start {
  loader: string;
  machine: string;
  wasm: Uint8Array<ArrayBuffer>;
  library: Record<string, Uint8Array>;
  snapshot?: Uint8Array;
  alarms: boolean;
  mostMemory: number;
}

/** Each of these ends with the news "done". */
type Job =
  | {
      kind: "run";
      program: Program | null;
      bot: Program | null;
      save: string;
      covered: boolean;
      speed: number;
    }
  | { kind: "check"; lesson: number; program: Program }
  | { kind: "measure"; program: Program }
  | { kind: "board"; program: Program | null; bot: boolean; panels: number[] }
  | { kind: "read"; name: string }
  | { kind: "pack"; programs: Record<string, string>; passed: number[] }
  | { kind: "sort"; lesson: number }
  | { kind: "roll"; list: string; names: string[] }
  | { kind: "csv"; rows: Record<string, string>[] };

/** What each job gives, unless that is `{ refused: string }`. */
interface Results {
  check: Verdict;
  measure: Measurement;
  board: Bundle;
  read: Program | Satchel;
  pack: { bytes: string };
  sort: Row[];
  roll: Roll;
  csv: { bytes: string };
}

/** These are for a unit that is running. */
type Nudge =
  | { kind: "button"; button: string; down: boolean }
  | { kind: "point"; grid: Grid; across: number; down: number }
  | { kind: "cable"; bytes: string }
  | { kind: "cover"; covered: boolean }
  | { kind: "stop" };

interface Lights {
  own: number[];
  target: number[];
  colours: Rgb[];
  seen: Rgb[];
}

/** Whatever has changed on a unit. */
interface Sight {
  kind: "sight";
  steps: number;
  lights?: Lights;
  oled?: string;
  dim?: boolean;
  words?: string;
  pitch?: number;
  edition?: string;
  down?: string[];
  sent?: string;
  save?: string;
  console?: string;
  error?: Remark;
  lacks?: Remark[];
}

interface Progress {
  kind: "progress";
  share: number;
  /** The verdict, if the check should get no further. */
  endings?: Record<"stuck" | "crashed", Verdict>;
}

interface Printed {
  kind: "printed";
  console: string;
}

type News =
  | Sight
  | Progress
  | Printed
  | { kind: "ready" }
  /** This worker should do no other job: it is swollen, or was interrupted. */
  | { kind: "spent" }
  | { kind: "done"; result: unknown }
  | { kind: "crashed"; cause: string };

interface Remark {
  line: number | null;
  words: string;
}

interface Verdict {
  done: number;
  /** The first task that is not done, or 0 for a pass. */
  stuck: number;
  feedback: string;
  lines: string[];
  faults: Remark[];
  lacks: Remark[];
}

/** `needs` are the libraries that a program imports, and that the game comes without. */
type Bundle = { bytes: string; doubts: Remark[]; needs: string[] } | { error: Remark };

interface Signature {
  name: string;
  id: string;
}

/** All of one pupil's lessons, by the names of their files. */
interface Satchel {
  owner: Signature | null;
  programs: Record<string, string>;
  passed: number[];
}

/** One pupil in the teacher's view. */
interface Row {
  /** The markbook gives these two. Rows that were added together have one `batch`. */
  key: string;
  batch?: string;
  name: string;
  /** The name less its capitals and spacing, and then told apart from any other. */
  plain: string;
  label: string;
  /** What they would be known by in a later export, if that is sure. */
  place: string | null;
  /** Those of their own downloads. */
  ids: string[];
  notes: string[];
  cells: Record<number, Cell>;
}

/** Their work for one lesson. One that could not be read has no program, and a verdict already. */
interface Cell {
  file: string;
  notes: string[];
  program: Program | null;
  verdict?: Verdict;
}

/** Who on the class list has handed in nothing, and the notes and the listed name of each who has. */
interface Roll {
  absent: Row[];
  listed: string[];
  notes: string[][];
}

interface Saves {
  read(key: string): string;
  write(key: string, value: string): void;
}

interface Score {
  name: string;
  mean: number;
  /** The share of games that were won within 0, 1, 2 ... 100 shots. */
  won: number[];
}

interface Measurement extends Remark {
  score: Score | null;
  lacks: Remark[];
}

interface Lesson {
  number: number;
  title: string;
  sheet: string;
  starter: string;
  tasks: number;
  bot: boolean;
  /** Whether it is run on two units. */
  linked: boolean;
  /** These two are empty but in the teacher's page. */
  notes: string;
  solution: string;
}

interface Keys {
  actions: Record<string, string>;
  names: Record<string, string>;
}

/** What the builder writes into the page. */
interface Contents {
  starter: string;
  lessons: Lesson[];
  levels: Score[];
  keys: Keys[][];
  cableKey: string;
  limits: Record<"botNameBytes" | "files" | "memoryBytes" | "gameMs" | "runMs", number>;
  stuck: string;
  namesake: string;
}

declare const ace: typeof import("ace-builds");
