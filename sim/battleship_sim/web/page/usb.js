// A cable to a real unit, over its own USB lead.
//
// A unit has two ports, and one is its console, where our bytes would stop the game. A browser
// cannot tell which is which. So nothing is written to a port until a unit has spoken on it.

const BAUD = 115200;
const FLAG = 0x7e;
const FIRST_LETTER = 0x09; // a frame's version comes after a flag, and is no letter of a console's
const LISTEN_MS = 3000;
const RETRY_MS = 1000;

export const hasSerial = "serial" in navigator;

/** Ask which port. Give null if none is chosen. */
export async function choosePort() {
  try {
    return await navigator.serial.requestPort();
  } catch (error) {
    if (error instanceof DOMException && error.name === "NotFoundError") return null;
    throw error;
  }
}

/** Finds the unit among the ports that the page is allowed, and again after an unplugging. */
export class Usb {
  /** @type {WritableStreamDefaultWriter<Uint8Array> | null} */
  #writer = null;
  /** @type {ReadableStreamDefaultReader<Uint8Array> | null} */
  #reader = null;
  #closed = false;
  #ends;
  #ticket;

  /**
   * @param {Ticket} ticket
   * @param {Ends} ends
   */
  constructor(ticket, ends) {
    this.#ticket = ticket;
    this.#ends = ends;
    this.#search();
  }

  /** @param {Uint8Array} bytes which are lost if the unit is not reading, as on a cable */
  send(bytes) {
    if ((this.#writer?.desiredSize ?? 0) > 0) this.#writer?.write(bytes).catch(() => {});
  }

  close() {
    this.#closed = true;
    this.#reader?.cancel().catch(() => {});
  }

  async #search() {
    while (!this.#closed) {
      const ports = await navigator.serial.getPorts().catch(() => []);
      /** @type {Standing} */
      let standing = "unplugged";
      for (const port of ports.filter((one) => productOf(one) === this.#ticket.usb)) {
        if (!this.#closed) standing = await this.#listen(port);
      }
      if (!this.#closed) this.#ends.change(standing);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /**
   * Trade bytes for as long as a unit speaks on a port.
   * @param {SerialPort} port
   * @returns {Promise<Standing>} why that ended
   */
  async #listen(port) {
    try {
      await port.open({ baudRate: BAUD });
    } catch {
      return "busy";
    }
    await port.setSignals({ dataTerminalReady: true }).catch(() => {}); // a unit waits for this
    const reader = port.readable?.getReader() ?? null;
    const giveUp = () => reader?.cancel().catch(() => {});
    let [timer, last] = [setTimeout(giveUp, LISTEN_MS), 0];
    this.#reader = reader;
    try {
      while (reader && !this.#closed) {
        const { value } = await reader.read();
        if (!value) break;
        for (const byte of value) {
          if (last === FLAG && byte < FIRST_LETTER) {
            clearTimeout(timer);
            timer = setTimeout(giveUp, LISTEN_MS);
            if (!this.#writer) this.#ends.change("unit");
            this.#writer ??= port.writable?.getWriter() ?? null;
          }
          last = byte;
        }
        if (this.#writer) this.#ends.receive(value);
      }
      return "silent";
    } catch {
      return "unplugged";
    } finally {
      clearTimeout(timer);
      reader?.releaseLock();
      await this.#writer?.abort().catch(() => {});
      this.#writer?.releaseLock();
      this.#reader = this.#writer = null;
      await port.close().catch(() => {});
    }
  }
}

/** @param {SerialPort} port */
export function productOf(port) {
  const { usbVendorId, usbProductId } = port.getInfo();
  return `${usbVendorId}:${usbProductId}`;
}
