// Works a tournament out. The referee and each entrant have a worker, and this carries messages.

import { contents } from "./dom.js";
import { inPython, patienceFor, Refusal } from "./jobs.js";
import { Python } from "./python.js";

/**
 * @param {Entrant[]} entrants
 * @param {number} seed
 * @param {AbortSignal} stop
 * @param {() => void} played is called after each game
 */
export async function workOut(entrants, seed, stop, played) {
  const [referee, trouble] = [new Python(), new AbortController()];
  const signal = AbortSignal.any([stop, trouble.signal]);
  const seats = entrants.map(() => new Python(true));
  /** @type {number[]} Those who are yet to play, in the order that they will. */
  let waiting = [];

  /** @param {{entrant: number, message: unknown}} question */
  async function relay({ entrant, message }) {
    const python = seats[entrant];
    await python.start(); // if it cannot, that is not the bot's fault
    if (waiting.includes(entrant)) {
      waiting = waiting.filter((other) => other !== entrant);
      seats[waiting[0]]?.start().catch(() => {}); // meanwhile
    }
    const job = /** @type {const} */ ({ kind: "seat", entrant: entrants[entrant].bot, message });
    const reply = await inPython(job, { python, signal, patience: patienceFor(true) }).catch(
      (error) => ({ fault: error instanceof Refusal ? error.message : contents.crashed }),
    );
    referee.nudge({ kind: "reply", reply });
  }

  /** @param {Word} news */
  function hear(news) {
    if (news.kind === "drawn") waiting = news.order;
    if (news.kind === "ask") relay(news).catch((error) => trouble.abort(error));
    if (news.kind === "out") seats[news.entrant].kill();
    if (news.kind === "played") played();
  }

  try {
    const names = entrants.map(({ name }) => name);
    return await inPython({ kind: "tournament", names, seed }, { python: referee, signal, hear });
  } catch (error) {
    throw trouble.signal.reason ?? error;
  } finally {
    for (const python of [referee, ...seats]) python.retire();
  }
}
