// Keeps the workers that run Python.

import { contents } from "./dom.js";
import { unpacked } from "./packs.js";

const START_MS = 180_000; // Pyodide can fail to start without a word
const STOP_MS = 600; // a program that has not stopped by then is stuck

/** @type {Uint8Array | undefined} The first worker's memory, from which the rest start quickly. */
let snapshot;
/** @type {Promise<unknown>} Workers start one at a time: two at once can fail. */
let starting = Promise.resolve();

/** The end of a job that was given up on. */
export class Stopped extends Error {}

/** A worker that does one job at a time. If it has to be killed, another takes its place. */
export class Python {
  /** @type {Promise<Worker> | null} */
  #coming = null;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{hear(news: Word): void, end(result: unknown): void, fail(error: Error): void} | null} */
  #job = null;
  /** @type {Promise<unknown>} */
  #finished = Promise.resolve();

  #alarms;

  /** @param {boolean} alarms whether to interrupt it now and then, so that it can time itself */
  constructor(alarms = false) {
    this.#alarms = alarms;
  }

  /** @param {(share: number) => void} onProgress */
  start(onProgress = () => {}) {
    if (!this.#coming) {
      this.#coming = starting.then(() => this.#launch(onProgress));
      starting = this.#coming.catch(() => {
        this.#coming = null;
      });
    }
    return this.#coming;
  }

  /**
   * @param {Job} job
   * @param {(news: Word) => void} hear
   * @param {Given[]} [given] files for the job to read, in a worker that has had none
   * @returns {Promise<unknown>}
   */
  do(job, hear = () => {}, given = undefined) {
    const result = new Promise((end, fail) => {
      const mine = { hear, end, fail };
      this.#job = mine;
      this.start().then((worker) => {
        if (this.#job !== mine) return;
        if (given) worker.postMessage({ given });
        worker.postMessage(JSON.stringify(job));
      }, fail);
    });
    this.#finished = result.catch(() => {});
    return result;
  }

  /** @param {Nudge} nudge */
  nudge(nudge) {
    if (this.#job) this.#worker?.postMessage(JSON.stringify(nudge));
  }

  /** Ask a unit to stop, and kill it if it does not. */
  async stop() {
    if (!this.#job) return;
    this.nudge({ kind: "stop" });
    const timer = setTimeout(() => this.kill(), this.#worker ? STOP_MS : 0);
    await this.#finished;
    clearTimeout(timer);
  }

  /** Give back the worker's memory, even if it is still starting. */
  retire() {
    this.#coming?.then(
      () => this.#job || this.kill(),
      () => {},
    );
  }

  /** @param {Error} why */
  kill(why = new Stopped()) {
    if (this.#worker) {
      this.#worker.terminate();
      this.#worker = this.#coming = null;
    }
    this.#job?.fail(why);
    this.#job = null;
  }

  /**
   * @param {(share: number) => void} onProgress
   * @returns {Promise<Worker>}
   */
  async #launch(onProgress) {
    const { worker: script, start } = await unpacked;
    onProgress(0.3);
    const worker = new Worker(script, { type: "module" });
    const mostMemory = contents.limits.memoryBytes;
    worker.postMessage({ ...start, snapshot, mostMemory, alarms: this.#alarms });
    return new Promise((resolve, reject) => {
      /** @param {string} cause */
      const crashed = (cause) => {
        worker.terminate();
        reject(new Error(cause));
        if (this.#worker === worker) this.kill(new Error(cause));
      };
      let spent = false;
      const timer = setTimeout(crashed, START_MS, "it took too long");
      worker.onerror = (event) => crashed(event.message || "the browser would not run it");
      worker.onmessage = ({ data }) => {
        if (typeof data !== "string") {
          snapshot ??= data;
          return;
        }
        /** @type {News} */
        const news = JSON.parse(data);
        if (news.kind === "crashed") {
          crashed(news.cause);
        } else if (news.kind === "ready") {
          clearTimeout(timer);
          this.#worker = worker;
          resolve(worker);
        } else if (news.kind === "spent") {
          spent = true;
        } else if (news.kind === "done") {
          this.#job?.end(news.result);
          this.#job = null;
          if (spent) this.kill();
        } else if (this.#worker) {
          this.#job?.hear(news);
        } else if (news.kind === "progress") {
          onProgress(news.share);
        }
      };
    });
  }
}
