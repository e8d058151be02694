// Asks who is at the computer.

import { ask, find, make, notify, withdraw } from "./dom.js";
import { LONGEST_NAME, Pupil, signatureIn, tidyName } from "./pupils.js";
import * as store from "./store.js";

/**
 * @param {string} one
 * @param {string} other
 */
const alike = (one, other) => one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

/**
 * Tell whether one name has all the words of the other, like "Ada King" and "ada".
 * @param {string[]} names
 */
function mayBeOne(...names) {
  const [short, long] = names.map((name) => name.split(" ")).sort((a, b) => a.length - b.length);
  return short.every((word) => long.some((other) => alike(word, other)));
}

/**
 * Give a name, or "" if they would rather not, or null if they have thought better of it all.
 * @param {string} question
 * @param {string} suggestion
 * @param {Record<string, string>} choices
 */
async function askForName(question, suggestion, choices) {
  const input = make("input", { value: suggestion, maxLength: LONGEST_NAME, required: true });
  const label = make("label", {}, "Your first name and surname", input);
  input.pattern = ".*\\S.*";
  const choice = await ask(question, choices, label);
  return choice === "yes" ? tidyName(input.value) : choice === "nameless" ? "" : null;
}

/** @param {Pupil} pupil */
const whose = ({ name }) =>
  `This is the work of ${name}. If that is not you, press that name above.`;

/** The pupil whose work is on show. */
export class Seat {
  pupil = Pupil.latest();
  onChange = () => {};
  /** Whether this tab has been told who is here, and has not just taken the last one. */
  #sure = store.inTab("sure") !== null;

  constructor() {
    find("#who").onclick = () => this.choose();
    store.watch((key) => key.startsWith("page/pupil/") && this.#show());
  }

  /** @param {Pupil} pupil */
  async take(pupil) {
    const before = this.pupil;
    withdraw(whose(before));
    before.getUp();
    await pupil.sitDown();
    this.pupil = pupil;
    this.#show();
    if (pupil.key !== before.key) this.onChange();
  }

  /** Once in each tab, ask if several pupils work here, or else say whose the work is. */
  makeSure() {
    const { name } = this.pupil;
    if (this.#sure) return;
    if (Pupil.all().length > 1) this.choose();
    else if (name) notify(whose(this.pupil));
    this.#beSure();
  }

  async choose() {
    this.#beSure();
    const { pupil } = this;
    withdraw(whose(pupil));
    pupil.getUp();
    const list = make("div", { className: "tools people" });
    for (const each of Pupil.all()) {
      const here = each.key === pupil.key ? "true" : null;
      list.append(make("button", { value: each.key, ariaCurrent: here }, describe(each)));
    }
    const rename = pupil.name ? "Correct my name" : "Put my name on this work";
    const choices = { no: "Close", rename, somebody: "I am new here" };
    const choice = await ask("Who is working? Everybody's work is kept apart.", choices, list);
    if (choice === "rename") await this.#rename();
    else if (choice === "somebody") await this.#welcome();
    else if (choice !== "no") await this.take(new Pupil(choice));
  }

  /**
   * Before a download, ask for a name if there is none, or if the code gives another. Give false
   * to call the download off. The pupil may have changed by the end.
   * @param {Program[]} programs
   */
  async sign(programs) {
    const typed = programs.map(({ source }) => signatureIn(source)).filter(({ name }) => name);
    if (this.pupil.name) {
      const stranger = typed.find(({ name }) => !mayBeOne(name, this.pupil.name));
      return !stranger || this.#settle(stranger, programs);
    }
    const choices = { no: "Cancel", nameless: "Download with no name", yes: "Download" };
    const question = "Whose work is this? Your teacher will need to know.";
    const name = await askForName(question, typed[0]?.name ?? "", choices);
    const id = name === typed[0]?.name ? typed[0].id : "";
    if (name) this.#call(name, Pupil.all().some((each) => each.id === id) ? "" : id);
    return name !== null;
  }

  /**
   * Somebody may have sat down at another's work. If so, what they have signed goes with them.
   * @param {Signature} stranger
   * @param {Program[]} programs
   */
  async #settle({ name, id }, programs) {
    const seated = this.pupil.name;
    const question = `The code's Name line says ${name}, but the page has ${seated}. Who are you?`;
    const choice = await ask(question, { no: "Cancel", stranger: name, yes: seated });
    if (choice !== "stranger") return choice === "yes";
    const known = Pupil.all().find((each) => (id ? each.id === id : alike(each.name, name)));
    const pupil = known ?? new Pupil(store.newId());
    if (!known) pupil.call(name, id);
    await pupil.sitDown();
    for (const program of programs.filter(({ source }) => signatureIn(source).name === name)) {
      pupil.work(program.name).replace(program.source, `Typed in the place of ${seated}`);
    }
    await this.take(pupil);
    return true;
  }

  /**
   * Become the owner of a file from another computer. Give false if they say that they are not.
   * @param {Signature} owner
   */
  async become({ name, id }) {
    const { pupil } = this;
    if (pupil.id === id) return true;
    const known = Pupil.all().find((each) => each.id === id);
    const unused = !pupil.name && !pupil.hasWork;
    const question = `This file holds the lessons of ${name}. Is that you?`;
    if (!unused && (await ask(question, { no: "No", yes: "Yes, open them" })) !== "yes")
      return false;
    this.#beSure();
    await this.take(
      known ?? (unused || alike(pupil.name, name) ? pupil : new Pupil(store.newId())),
    );
    if (!known) this.#call(tidyName(name), id);
    return true;
  }

  async #rename() {
    const question = "This puts your name on the work that is here. Cancel if it is not yours.";
    const choices = { no: "Cancel", yes: "It is mine" };
    const name = await askForName(question, this.pupil.name, choices);
    if (name) this.#call(name);
  }

  async #welcome() {
    const choices = { no: "Cancel", yes: "Start" };
    const name = await askForName("You will have lessons and games of your own.", "", choices);
    if (!name) return;
    const namesake = Pupil.all().find((each) => alike(each.name, name));
    const question = `Somebody called ${namesake?.name} has worked here before. Was that you?`;
    const answer = namesake
      ? await ask(question, { no: "Cancel", other: "No, that is somebody else", yes: "Yes" })
      : "other";
    if (answer === "no") return;
    const pupil = answer === "yes" && namesake ? namesake : new Pupil(store.newId());
    if (pupil !== namesake) pupil.call(name);
    await this.take(pupil);
  }

  /**
   * @param {string} name
   * @param {string} [id]
   */
  #call(name, id) {
    this.pupil.call(name, id);
    this.#beSure();
    this.#show();
  }

  #beSure() {
    this.#sure = true;
    store.inTab("sure", "yes");
  }

  #show() {
    find("#who").textContent = this.pupil.name ? describe(this.pupil) : "Who is working?";
  }
}

/** @param {Pupil} pupil */
function describe({ name, id }) {
  const shared = Pupil.all().filter((each) => alike(each.name, name)).length > 1;
  return name ? name + (shared ? ` (id ${id})` : "") : "The work with no name";
}
