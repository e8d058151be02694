// Moves between the views: #play, #code, #lesson-N, #teacher, #teacher-ROW-LESSON and #notes-N.

import { gameToABoard, workToABoard } from "./board.js";
import { nameKeys } from "./controls.js";
import { contents, download, find, findAll, notify } from "./dom.js";
import { Editor } from "./editor.js";
import { Files, starterFor } from "./files.js";
import { listing, onPrint } from "./paper.js";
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
 * @property {string} ace the editor's script
 * @property {(sight: Sight) => void} hearGame
 */

/** @param {string} view like "lesson" */
const lessonOf = (view) =>
  contents.lessons.find(({ number }) => location.hash === `#${view}-${number}`);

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
    find("#record").onclick = () => this.#downloadRecord();
    find("#board").onclick = () =>
      this.#view === "play" || !this.#workshop
        ? gameToABoard()
        : workToABoard(this.#workshop, stage.seat);
    onPrint(() => this.#forPaper());
  }

  get #view() {
    return document.body.dataset.view;
  }

  /** @param {string} hash */
  async show(hash = location.hash) {
    if (hash !== location.hash) location.hash = hash;
    this.#shown = location.hash;
    if (hash.startsWith("#teacher")) await store.load("class/");
    if (location.hash !== hash) return; // they have moved on meanwhile
    for (const question of document.querySelectorAll("dialog")) question.close(); // it was about the view that is going
    this.#workshop?.stop();
    this.#stage.desk.stop();
    find("#chart").hidden = true;
    const [lesson, notes] = [lessonOf("lesson"), lessonOf("notes")];
    const lastLesson = store.read(`${this.#stage.seat.pupil.prefix}lesson`) ?? "#lesson-1";
    find("#lessons-link").setAttribute("href", lesson ? hash : lastLesson);
    if (hash.startsWith("#teacher")) this.#showMarks(hash);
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
    toggle("#two", `two/${lesson?.number ?? view}`, lesson?.linked ?? false, (two) => {
      desk.setCount(two ? 2 : 1);
      nameKeys(desk);
    });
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
    desk.onSwitchOn = null;
    desk.start({ program: null, bot: null, saves: savesOf(seat.pupil), hear: hearGame });
    find("#desk").focus();
  }

  /** @param {Lesson} [lesson] */
  #showWork(lesson) {
    const { seat, savesOf } = this.#stage;
    const { pupil } = seat;
    const program = starterFor(lesson);
    this.#enter(lesson ? "lesson" : "code", lesson);
    if (lesson) {
      store.write(`${pupil.prefix}lesson`, location.hash);
      this.#showSheet(lesson.sheet);
    }
    this.#open({
      lesson,
      paper: { program, work: pupil.work(program.name) },
      saves: savesOf(pupil, `${program.name}/`),
      checked: ({ stuck }) => {
        if (lesson && !stuck) pupil.pass(lesson.number);
        this.#listLessons();
      },
    });
    seat.makeSure();
  }

  /** @param {Lesson} lesson */
  #showNotes(lesson) {
    this.#enter("notes", lesson);
    this.#showSheet(lesson.notes);
    this.#open({ lesson, paper: { program: { name: "solution.py", source: lesson.solution } } });
  }

  /** @param {string} html ours, from the builder */
  #showSheet(html) {
    this.#listLessons();
    Object.assign(find("#sheet"), { innerHTML: html, scrollTop: 0 });
  }

  #listLessons() {
    const passed = this.#view === "lesson" ? this.#stage.seat.pupil.passed : [];
    const options = contents.lessons.map(({ number, title }) => {
      return new Option(passed.includes(number) ? `✓ ${title}` : title, `#${this.#view}-${number}`);
    });
    this.#lessonList.replaceChildren(...options);
    this.#lessonList.value = location.hash;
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

  #downloadRecord() {
    const { seat, savesOf } = this.#stage;
    const { pupil } = seat;
    const record = savesOf(pupil).read("record");
    if (record) download(pupil.fileName("battleship-game.txt"), pupil.sign(record));
    else
      notify("There is no record yet. Start a game, and its shots are written down as you play.");
  }

  #forPaper() {
    const view = this.#view;
    if (!this.#workshop || view === "play" || view === "teacher") return [];
    const { editor, project } = this.#workshop;
    if (view === "review") return listing("", find("#review article"), editor.program);
    const whose = view === "notes" ? "The teacher's notes" : this.#stage.seat.pupil.name;
    const heading = [project?.lesson?.title, whose].filter(Boolean).join(" · ");
    return listing(heading, project?.lesson ? find("#sheet") : null, editor.program);
  }
}
