// Gives a job to a Python of its own, which nothing has run in before, and does not wait for ever.

import { contents } from "./dom.js";
import { Python } from "./python.js";

/** A job's own word on why it cannot be done, which is fit to be shown as it is. */
export class Refusal extends Error {}

/**
 * @typedef {object} Terms
 * @property {AbortSignal} [signal] to stop it, so that it throws
 * @property {Python} [python] to use, and leave running, in place of a new one
 * @property {Given[]} [given] files for it to read
 * @property {number} [patience] in ms between its reports of progress, if it runs a pupil's code
 * @property {(news: Word) => void} [hear]
 */

/**
 * @template {Exclude<Job, {kind: "run"}>} J
 * @param {J} job
 * @param {Terms} terms
 * @returns {Promise<Results[J["kind"]]>}
 */
export async function inPython(job, { signal, given, patience, hear, python: theirs } = {}) {
  signal?.throwIfAborted();
  const python = theirs ?? new Python(Boolean(patience));
  const stop = () => python.kill();
  const stuck = new Refusal(contents.stuck);
  /** @type {Progress["endings"]} */
  let endings;
  let timer = 0;
  signal?.addEventListener("abort", stop);
  try {
    const listen = (/** @type {Word} */ news) => {
      if (news.kind === "progress" && patience) {
        clearTimeout(timer);
        timer = setTimeout(() => python.kill(stuck), patience);
        endings = news.endings;
      }
      hear?.(news);
    };
    const result = Object(await python.do(job, listen, given));
    if ("refused" in result) throw new Refusal(result.refused);
    return result;
  } catch (error) {
    if (!endings || signal?.aborted) throw error;
    return Object(error === stuck ? endings.stuck : endings.crashed);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    if (!theirs) python.retire();
  }
}

/** @param {string} source of a bot, or of a program for the unit, which may have one inside it */
export const isABot = (source) =>
  /^def\s+choose_shot\b/m.test(source) && !source.includes("Handheld(");

/** @param {boolean} bot */
export const patienceFor = (bot) => (bot ? contents.limits.gameMs : contents.limits.runMs);

/**
 * Check a program. What comes back has been through that program's hands, so its shape is made sure.
 * @param {Lesson} lesson
 * @param {Program} program
 * @param {Terms} terms
 * @param {(film: Film) => void} [failedIn] is given the game in which a bot failed
 * @returns {Promise<Verdict>}
 */
export async function check(lesson, program, terms, failedIn) {
  const found = await inPython(
    { kind: "check", lesson: lesson.number, program },
    { ...terms, patience: patienceFor(lesson.bot) },
  );
  if (found.film) failedIn?.(found.film);
  const count = (/** @type {unknown} */ n) => Math.min(lesson.tasks, Math.max(0, Number(n) | 0));
  const text = (/** @type {unknown} */ words) => (typeof words === "string" ? words : "");
  const list = (/** @type {unknown} */ items) => (Array.isArray(items) ? items : []);
  const remarks = (/** @type {unknown} */ items) =>
    list(items).map((each) => ({ line: Number(each?.line) | 0 || null, words: text(each?.words) }));
  return {
    done: count(found.done),
    stuck: count(found.done) === lesson.tasks ? 0 : count(found.stuck) || 1,
    feedback: text(found.feedback),
    lines: list(found.lines).map(text),
    faults: remarks(found.faults),
    lacks: remarks(found.lacks),
  };
}

/** @param {unknown} error from a job */
export const explain = (error) =>
  error instanceof Refusal ? error.message : `Python stopped: ${error}`;
