// Moves between the views: #play, #code, #lesson-N, #lesson-N-example, #teacher,
// #teacher-ROW-LESSON, #tournament, #notes-plan and #notes-N.

import { gameToABoard, workToABoard } from "./board.js";
import { borrow } from "./borrowing.js";
import { nameKeys } from "./controls.js";
import { contents, find, findAll, make, notify, withdraw } from "./dom.js";
import { Editor } from "./editor.js";
import { Files, starterFor } from "./files.js";
import { listing, onPrint, printPack, printWorksheets } from "./paper.js";
import { downloadRecord } from "./records.js";
import { showReview } from "./review.js";
import * as store from "./store.js";
import { Teacher } from "./teacher.js";
import { toggle } from "./toggle.js";
import { Workshop } from "./workshop.js";

/**
 * What the views share.
 * @typedef {object} Stage
 * @property {import("./desk.js").Desk} desk
 * @property {import("./who.js").Seat} seat
 * @property {(pupil: import("./pupils.js").Pupil, game?: string) => Saves} savesOf
 * @property {boolean} apart whether another tab had the usual saves
 * @property {string} ace the editor's script
 * @property {(sight: Sight) => void} hearGame
 */

const [EXAMPLE, PLAN] = ["-example", "#notes-plan"];
const ANOTHER_TAB =
  "The game was already open in another tab, so this one has its own saved game and stars. " +
  "Yours are safe: go back to that tab, or close them all and open the page again.";

/** @param {string} view like "lesson" */
const lessonOf = (view) =>
  contents.lessons.find(
    ({ number }) => location.hash.replace(EXAMPLE, "") === `#${view}-${number}`,
  );

/**
 * @param {string} href
 * @param {string} words
 */
const wayTo = (href, words) => make("div", { className: "tools" }, make("a", { href }, words));

export class Views {
  #stage;
  /** @type {Workshop | undefined} */
  #workshop;
  /** @type {Teacher | undefined} */
  #teacher;
  /** @type {HTMLSelectElement} */
  #lessonList = find("#lesson select");
  /** @type {string | null} The address that is on show. */
  #shown = null;
  /** The HTML that is in the sheet. */
  #sheet = "";

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.seat.onChange = () => this.show();
    addEventListener("hashchange", () => location.hash !== this.#shown && this.show());
    // In some frames, a link to "#code" leads to the host's page.
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      location.hash = link.getAttribute("href") ?? "";
    });
    this.#lessonList.onchange = () => this.show(this.#lessonList.value);
    store.watch(
      (key) => key.includes("/passed/") && this.#view === "lesson" && this.#listLessons(),
    );
    find("#notes-link").hidden = !contents.lessons[0].solution;
    find("#record").onclick = () =>
      downloadRecord(stage.savesOf(stage.seat.pupil), stage.seat.pupil);
    find("#board").onclick = () =>
      this.#view === "play" || !this.#workshop
        ? gameToABoard()
        : workToABoard(this.#workshop, stage.seat);
    find("#borrow").onclick = () =>
      this.#workshop && borrow(this.#workshop.editor, stage.seat.pupil);
    find("#print-pack").onclick = printPack;
    find("#print-sheets").onclick = printWorksheets;
    onPrint(() => this.#forPaper());
  }

  get #view() {
    return document.body.dataset.view;
  }

  /**
   * @param {string} hash
   * @returns {Promise<void>}
   */
  async show(hash = location.hash) {
    if (hash !== location.hash) location.hash = hash;
    this.#shown = location.hash;
    if (hash.startsWith("#teacher")) await store.load("class/");
    if (location.hash !== hash) return; // they have moved on meanwhile
    for (const question of document.querySelectorAll("dialog")) question.close(); // it was about the view that is going
    const tournament = this.#teacher?.tournament;
    if (hash === "#tournament" && !tournament?.isOn) return this.show("#teacher");
    if (hash !== "#tournament") tournament?.leave();
    this.#workshop?.leave();
    withdraw(ANOTHER_TAB);
    this.#stage.desk.stop();
    find("#borrow").hidden = true;
    const [lesson, notes] = [lessonOf("lesson"), lessonOf("notes")];
    const lastLesson = store.read(`${this.#stage.seat.pupil.prefix}lesson`) ?? "#lesson-1";
    find("#lessons-link").setAttribute("href", lesson ? hash : lastLesson);
    if (hash.startsWith("#teacher")) this.#showMarks(hash);
    else if (hash === "#tournament") this.#enter("tournament");
    else if (hash === PLAN && contents.plan) this.#showPlan();
    else if (notes?.solution) this.#showNotes(notes);
    else if (lesson || hash === "#code") this.#showWork(lesson);
    else this.#showGame();
  }

  /**
   * @param {string} view
   * @param {Lesson} [lesson]
   */
  #enter(view, lesson) {
    const { desk } = this.#stage;
    document.body.dataset.view = view;
    for (const link of findAll("nav a")) {
      link.ariaCurrent = link.dataset.views?.split(" ").includes(view) ? "page" : null;
    }
    toggle(
      "#two",
      `two/${lesson?.number ?? view}`,
      Boolean(lesson?.linked) && !desk.lead,
      (two) => {
        desk.setCount(two ? 2 : 1);
        nameKeys(desk);
      },
    );
  }

  /** @param {import("./workshop.js").Project} project */
  #open(project) {
    const { desk, seat, ace } = this.#stage;
    if (!this.#workshop) {
      this.#workshop = new Workshop(desk, new Editor(ace));
      new Files(this.#workshop.editor, seat, (hash) => this.show(hash));
    }
    this.#workshop.open(project);
    return this.#workshop;
  }

  #showGame() {
    const { desk, seat, savesOf, hearGame } = this.#stage;
    this.#enter("play");
    if (this.#stage.apart) notify(ANOTHER_TAB);
    desk.onSwitchOn = null;
    desk.start({ program: null, bot: null, saves: savesOf(seat.pupil), hear: hearGame });
    find("#desk").focus();
  }

  /** @param {Lesson} [lesson] */
  #showWork(lesson) {
    const { seat, savesOf } = this.#stage;
    const { pupil } = seat;
    const example = Boolean(lesson) && location.hash.endsWith(EXAMPLE);
    const program =
      lesson && example
        ? { name: `example${lesson.number}.py`, source: lesson.example }
        : starterFor(lesson);
    this.#enter(lesson ? "lesson" : "code", lesson);
    if (lesson) {
      store.write(`${pupil.prefix}lesson`, `#lesson-${lesson.number}`);
      this.#showWorksheet(lesson, example);
    }
    this.#open({
      lesson,
      example,
      paper: { program, work: pupil.work(program.name) },
      saves: savesOf(pupil, `${program.name}/`),
      checked: ({ stuck }) => {
        if (lesson && !stuck) pupil.pass(lesson.number);
        this.#listLessons();
      },
    });
    seat.makeSure();
  }

  /**
   * @param {Lesson} lesson
   * @param {boolean} example whether that is in the editor
   */
  #showWorksheet({ number, sheet, borrows }, example) {
    const [work, its] = [`#lesson-${number}`, `#lesson-${number}${EXAMPLE}`];
    if (this.#showSheet(sheet)) {
      find("#sheet pre").after(wayTo(its, "Open this example"));
      find("#sheet ol").before(wayTo(work, `Open lesson${number}.py`));
    }
    find("#work-tab").textContent = `lesson${number}.py`;
    for (const [tab, href] of Object.entries({ "#work-tab": work, "#example-tab": its })) {
      find(tab).setAttribute("href", href);
      find(tab).ariaCurrent = href === location.hash ? "page" : null;
    }
    find("#borrow").hidden = example || !borrows;
  }

  #showPlan() {
    this.#enter("plan");
    this.#showSheet(contents.plan);
  }

  /** @param {Lesson} lesson */
  #showNotes(lesson) {
    this.#enter("notes", lesson);
    this.#showSheet(lesson.notes);
    this.#open({ lesson, paper: { program: { name: "solution.py", source: lesson.solution } } });
  }

  /**
   * Tell whether it is new. One that is on show keeps its place, and its open hints.
   * @param {string} html ours, from the builder
   */
  #showSheet(html) {
    this.#listLessons();
    if (html === this.#sheet) return false;
    this.#sheet = html;
    Object.assign(find("#sheet"), { innerHTML: html, scrollTop: 0 });
    return true;
  }

  #listLessons() {
    const view = this.#view === "lesson" ? "lesson" : "notes";
    const passed = view === "lesson" ? this.#stage.seat.pupil.passed : [];
    const options = contents.lessons.map(({ number, title }) => {
      return new Option(passed.includes(number) ? `✓ ${title}` : title, `#${view}-${number}`);
    });
    if (view === "notes") options.unshift(new Option("The plan for a half term", PLAN));
    this.#lessonList.replaceChildren(...options);
    this.#lessonList.value = location.hash.replace(EXAMPLE, "");
  }

  /** @param {string} hash */
  #showMarks(hash) {
    this.#teacher ??= new Teacher();
    const { book } = this.#teacher;
    const piece = showReview(book, hash);
    this.#teacher.onChange = () => {};
    if (!piece) {
      this.#enter("teacher");
      return this.#teacher.draw();
    }
    const { row, lesson, cell } = piece;
    this.#enter("review", lesson);
    this.#stage.desk.renew();
    const { editor } = this.#open({
      lesson,
      paper: { program: cell.program ?? { name: "unread.py", source: "" } },
      checked: (verdict) => cell.program && book.record(row, lesson, cell, verdict),
    });
    editor.mark(cell.verdict?.faults ?? [], cell.verdict?.lacks ?? []);
    this.#teacher.onChange = () => {
      if (this.#view !== "review") return;
      const now = showReview(book, hash);
      const same = now?.row.key === row.key && now.cell.program?.source === cell.program?.source;
      if (!same) this.show("#teacher");
    };
  }

  #forPaper() {
    const view = this.#view;
    if (view === "plan")
      return [make("h1", {}, "The plan"), make("div", { innerHTML: this.#sheet })];
    if (!this.#workshop || ["play", "teacher", "tournament"].includes(view ?? "")) return [];
    const { editor, project } = this.#workshop;
    if (view === "review") return listing("", find("#review article"), editor.program);
    const whose = view === "notes" ? "The teacher's notes" : this.#stage.seat.pupil.name;
    const heading = [project?.lesson?.title, whose].filter(Boolean).join(" · ");
    return listing(heading, project?.lesson ? find("#sheet") : null, editor.program);
  }
}
