// Play a friend: takes unit 1's cable out of the page, and says how things stand at its far end.

import { contents, find, findAll, toHex } from "./dom.js";
import { hasRelay, newRoom, Relay } from "./relay.js";
import * as store from "./store.js";
import { choosePort, hasSerial, productOf, Usb } from "./usb.js";

const { invitation, codeLength } = contents.relay;
/** @type {Record<Standing, [string, string]>} For the button, and for the dialog. */
const WORDS = {
  alone: ["Play a friend", ""],
  looking: ["Friend: no server", "Looking for the server. Is battleship serve still running?"],
  invited: ["Friend: invited", "Give your friend this code, or the link. It works only once."],
  here: ["Friend: joined", "You are joined. Both choose Play linked, on the unit's own screen."],
  away: ["Friend: away", "Your friend is away. The game goes on when they open the page again."],
  unit: ["USB: joined", "You are joined. Choose Play linked, here and on the real unit."],
  unplugged: ["USB: waiting", "Looking for the unit. If it is plugged in, choose its port again."],
  busy: ["USB: waiting", "That port will not open. Close any other program that is using it."],
  silent: [
    "USB: waiting",
    "No unit is speaking on that port. A unit has two, so try its other one. If it has only " +
      "one, put the newest game on it, eject it, and plug it in again.",
  ],
};

/** @param {string} typed a code, in any case and with any dashes, or a whole link */
const tidy = (typed) =>
  (typed.split(invitation).at(-1) ?? "").replace(/[^\p{L}\d]/gu, "").toUpperCase();

export class Friend {
  /** @type {HTMLDialogElement} */
  #dialog = find("#friend");
  /** @type {HTMLInputElement} */
  #typed = find("#friend .typed");
  /** @type {Standing} */
  #standing = "alone";
  #desk;
  #kept;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {Saves} kept this tab's
   */
  constructor(desk, kept) {
    this.#desk = desk;
    this.#kept = kept;
    this.#dialog.classList.toggle("relay", hasRelay);
    this.#dialog.classList.toggle("serial", hasSerial);
    find("#befriend").onclick = () => this.#open("");
    find("#friend .close").onclick = () => this.#dialog.close();
    find("#friend .invite").onclick = () => this.#invite();
    find("#friend .join").onclick = () => this.#join(this.#typed.value);
    find("#friend .leave").onclick = () => this.#leave();
    find("#friend .copy").onclick = () => {
      /** @type {HTMLInputElement} */ (find("#friend .link")).select();
      document.execCommand("copy"); // a plain http: page has no other way
    };
    for (const button of findAll("#friend .port")) button.onclick = () => this.#choosePort();
    this.#typed.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#join(this.#typed.value);
    };
    addEventListener("hashchange", () => setTimeout(() => this.followLink())); // after the view
    if (!this.#newInvitation) this.#plug(this.#ticket);
  }

  /** Take up the invitation in the page's address, if it is one. */
  followLink() {
    if (this.#newInvitation) this.#join(this.#newInvitation);
  }

  /** @returns {Ticket | null} */
  get #ticket() {
    return JSON.parse(this.#kept.read("friend") || "null");
  }

  /** The code in the page's address, unless this tab is already in that room. */
  get #newInvitation() {
    if (!hasRelay || !location.hash.startsWith(invitation)) return "";
    const [code, ticket] = [tidy(location.hash), this.#ticket];
    // On a plain http: site, a host's second tab starts with the ticket of the first.
    const ours = ticket?.seat === 1 || store.inTab("hosting") === ticket?.key;
    return code === ticket?.code && ours ? "" : code;
  }

  #invite() {
    const room = newRoom();
    store.inTab("hosting", room.key);
    this.#plug(room);
  }

  /** @param {string} typed */
  #join(typed) {
    const code = tidy(typed);
    if (code.length === codeLength) this.#plug({ code });
    else this.#open(`A code has ${codeLength} letters and digits. That has ${code.length}.`);
  }

  async #choosePort() {
    try {
      const port = await choosePort();
      if (port) this.#plug({ usb: productOf(port) });
    } catch {
      this.#open("This browser will not let the page use USB. A school can turn that off.");
    }
  }

  #leave() {
    this.#kept.write("friend", "");
    this.#plug(null);
  }

  /** @param {Ticket | null} ticket which is kept only once it has worked */
  #plug(ticket) {
    const desk = this.#desk;
    const isNew = ticket && JSON.stringify(ticket) !== this.#kept.read("friend");
    const Kind = ticket?.usb ? hasSerial && Usb : hasRelay && Relay;
    desk.lead?.close();
    desk.lead = null;
    find("#friend .trouble").textContent = "";
    this.#show("alone");
    if (!ticket || !Kind) return;
    if (isNew && desk.count > 1) find("#two").click();
    if (ticket.usb) this.#kept.write("friend", JSON.stringify(ticket));
    this.#show(ticket.usb ? "unplugged" : "looking");
    desk.lead = new Kind(ticket, {
      receive: (bytes) => desk.receive(toHex(bytes)),
      change: (standing, news) => this.#change(standing, news),
      fail: (why) => {
        this.#plug(isNew ? this.#ticket : null);
        this.#forgetLink();
        this.#open(why);
      },
    });
  }

  /**
   * @param {Standing} standing
   * @param {Ticket} [news]
   */
  #change(standing, news) {
    if (news?.code) {
      const { key, seat, code, address } = news;
      const ticket = JSON.stringify({
        key,
        seat,
        code,
        friend: standing === "invited" ? standing : "away",
      });
      if (ticket !== this.#kept.read("friend")) this.#kept.write("friend", ticket);
      // What this computer calls itself is of no use to another.
      const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
      const shown = `${code.slice(0, codeLength / 2)}-${code.slice(codeLength / 2)}`;
      const link = `${local ? address : `${location.origin}/`}${invitation}${shown}`;
      if (find("#friend .code").textContent !== shown) find("#friend .code").textContent = shown;
      find("#friend .link").setAttribute("value", link);
      this.#forgetLink();
    }
    if (standing !== this.#standing && ["here", "unit"].includes(standing)) this.#dialog.close();
    this.#show(standing);
  }

  #forgetLink() {
    if (location.hash.startsWith(invitation)) history.replaceState(null, "", "#play");
  }

  /** @param {Standing} standing */
  #show(standing) {
    if (standing === this.#standing) return;
    this.#standing = standing;
    this.#dialog.dataset.standing = find("#befriend").dataset.standing = standing;
    [find("#befriend").textContent, find("#friend .standing").textContent] = WORDS[standing];
  }

  /** @param {string} trouble */
  #open(trouble) {
    find("#friend .trouble").textContent = trouble;
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}
