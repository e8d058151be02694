// What passes between the builder, the page and its workers. Bytes travel as hexadecimal.

type Rgb = [number, number, number];
type Grid = "own" | "target";
type Place = Grid | "oled";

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
  | { kind: "check"; lesson: string; program: Program }
  | { kind: "measure"; program: Program }
  | { kind: "watch"; program: Program; game: number }
  | { kind: "borrow"; program: Program; earlier: Record<string, string> }
  | { kind: "tournament"; names: string[]; seed: number }
  | { kind: "seat"; entrant: Program | string; message: unknown }
  | { kind: "board"; program: Program | null; bot: boolean; panels: number[] }
  | { kind: "read"; name: string }
  | { kind: "pack"; programs: Record<string, string>; passed: string[] }
  | { kind: "sort"; lesson: string }
  | { kind: "roll"; list: string; names: string[] }
  | { kind: "csv"; rows: Record<string, string>[] };

/** What each job gives, unless that is `{ refused: string }`. */
interface Results {
  check: Verdict & { film?: Film | null };
  watch: Viewing;
  borrow: Offer[];
  tournament: Knockout;
  seat: object;
  measure: Measurement;
  board: Bundle;
  read: Program | Satchel;
  pack: { bytes: string };
  sort: Row[];
  roll: Roll;
  csv: { bytes: string };
}

/** These are for a unit that is running, or a referee who has asked something. */
type Nudge =
  | { kind: "button"; button: string; down: boolean }
  | { kind: "point"; place: Place; across: number; down: number }
  | { kind: "cable"; bytes: string }
  | { kind: "cover"; covered: boolean }
  | { kind: "reply"; reply: object }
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
  /** The grid that a small screen should show large. */
  large?: Grid;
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

/** What a job says while it is going on. The last four are a tournament's referee's. */
type Word =
  | Sight
  | Progress
  | Printed
  | { kind: "drawn"; order: number[] }
  | { kind: "ask"; entrant: number; message: unknown }
  | { kind: "played" }
  | { kind: "out"; entrant: number };

type News =
  | Word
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
  passed: string[];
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
  cells: Record<string, Cell>;
  /** The one that the arena would take, if it is in no cell. */
  bot?: Program;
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

/** How to find the far end of a lead again: a relay's room, only its code, or a USB product. */
interface Ticket {
  key?: string;
  seat?: number;
  code?: string;
  friend?: "invited" | "here" | "away";
  /** Where other computers open the page. */
  address?: string;
  usb?: string;
}

type Standing =
  "alone" | ("looking" | "invited" | "here" | "away") | ("unit" | "unplugged" | "busy" | "silent");

/** A cable that leaves the page. */
interface Lead {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

/** What a lead tells the page. After `fail`, it should be closed. */
interface Ends {
  receive(bytes: Uint8Array): void;
  change(standing: Standing, news?: Ticket): void;
  fail(why: string): void;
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
  film?: Film | null;
}

interface Shot {
  square: number;
  result: "miss" | "hit" | "sunk";
}

/** A bot choosing a shot. One that failed has no result, and perhaps no square. */
interface Moment {
  square: number | null;
  result: Shot["result"] | null;
  printed: string;
  heat: (number | null)[] | null;
}

interface Film {
  ships: number[][];
  moments: Moment[];
}

/** `hidden` is the bot's own fleet, or empty. */
interface Viewing {
  film: Film | null;
  hidden: number[][];
  error: Remark | null;
}

/** A function from an earlier lesson, with what it needs, and the program once that is in. */
interface Offer {
  lesson: string;
  name: string;
  code: string;
  merged: string;
}

/** `bot` may be the name of a level. */
interface Entrant {
  name: string;
  bot: Program | string;
}

/** With a `reason`, the loser's bot failed, and a fleet may be empty. */
interface Duel {
  fleets: number[][][];
  shots: (Shot & { side: number })[];
  reason: string;
}

/** Its sides and winner are entrants, by number. A bye has one side, and no game. */
interface Tie {
  sides: number[];
  winner: number;
  game: Duel | null;
}

interface Knockout {
  seed: number;
  names: string[];
  initials: string[];
  rounds: { title: string; ties: Tie[] }[];
}

/** One thing in Help. The entry for a class itself has no name. */
interface Entry {
  owner: "unit" | "view" | "colour";
  name: string;
  title: string;
  words: string;
  example: string;
}

interface Lesson {
  number: string;
  title: string;
  sheet: string;
  example: string;
  starter: string;
  tasks: number;
  bot: boolean;
  /** Whether it is run on two units. */
  linked: boolean;
  /** Whether it is built from earlier lessons' functions. */
  borrows: boolean;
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
  /** Empty but in the teacher's page. */
  plan: string;
  reference: Entry[];
  levels: Score[];
  keys: Keys[][];
  cableKey: string;
  record: Record<"ownPlayer" | "playerNumber", string>;
  relay: Record<"path" | "invitation", string> &
    Record<"codeLength" | "mostMessage" | "askMs" | "silenceMs" | "retryMs", number> & {
      refusals: Record<number, string>;
    };
  limits: Record<"botNameBytes" | "files" | "memoryBytes" | "gameMs" | "runMs", number>;
  stuck: string;
  crashed: string;
  namesake: string;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

declare const ace: typeof import("ace-builds");
