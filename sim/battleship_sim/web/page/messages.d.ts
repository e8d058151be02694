// What passes between the builder, the page and its workers. Bytes travel as hexadecimal.

type Rgb = [number, number, number];
type Grid = "own" | "target";

interface Program {
  name: string;
  source: string;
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
  | { kind: "zip"; program: Program | null; bot: boolean }
  | { kind: "read"; bytes: string };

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
  error?: string;
  line?: number | null;
  lacks?: Remark[];
}

interface Progress {
  kind: "progress";
  share: number;
  console?: string;
}

type News =
  | Sight
  | Progress
  | { kind: "ready" }
  | { kind: "bloated" }
  | { kind: "done"; result: unknown }
  | { kind: "crashed"; cause: string };

interface Remark {
  line: number | null;
  words: string;
}

interface Verdict {
  passed: boolean;
  lines: string[];
  faults: Remark[];
  lacks: Remark[];
}

interface Zip {
  bytes: string;
  lacks: Remark[];
}

interface Score {
  name: string;
  mean: number;
  /** The share of games that were won within 0, 1, 2 ... 100 shots. */
  won: number[];
}

interface Measurement extends Remark {
  score: Score | null;
}

interface Lesson {
  number: number;
  title: string;
  sheet: string;
  starter: string;
  bot: boolean;
  /** Whether it is run on two units. */
  linked: boolean;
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
  limits: Record<"programBytes" | "memoryBytes" | "gameMs" | "runMs", number>;
  stuck: string;
}

declare const ace: typeof import("ace-builds");
