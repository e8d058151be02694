// The computer at the other end of a Pico's USB lead. It opens the console by itself, and the
// second serial port when it is told to.
const [IN, TO_INTERFACE] = [0x80, 0x21];
const [SET_ADDRESS, GET_DESCRIPTOR, SET_CONFIGURATION, SET_LINE_STATE] = [5, 6, 9, 0x22];
const [DEVICE, CONFIGURATION, STRING, INTERFACE, ENDPOINT] = [1, 2, 3, 4, 5];
const [CDC_CONTROL, CDC_DATA] = [2, 10];
const DTR_AND_RTS = 3;
const PACKET = 64;
const [IN_BUFFERS, AVAILABLE] = [0x80, 1 << 10]; // in the controller's memory, 8 bytes an endpoint
const [SIE_STATUS, SUSPENDED] = [0x50, 1 << 4];

function serialPorts(configuration) {
  const ports = [];
  let kind;
  for (let at = 0; at < configuration.length; at += configuration[at]) {
    const [, type, number, , , interfaceClass, , , nameIndex] = configuration.subarray(at);
    if (type === INTERFACE) kind = interfaceClass;
    if (type === INTERFACE && kind === CDC_CONTROL) ports.push({ number, nameIndex });
    if (type === ENDPOINT && kind === CDC_DATA) ports.at(-1)[number & IN ? 'in' : 'out'] = number & 0xf;
  }
  return ports;
}

export class UsbHost {
  onText = () => {};
  #usb;
  #plugged = true;
  #started = false; // the Pico has switched its USB on
  #ports = []; // the console, and then any second port
  #requests = []; // the first is under way
  #reading = false;
  #unread = null; // lets through the packet that the second port has ready
  #received = [];
  #toSend = [];
  #room = new Map(); // for each endpoint that is waiting for a packet

  constructor(usb) {
    this.#usb = usb;
    usb.onUSBEnabled = () => {
      this.#started = true;
      if (this.#plugged) usb.resetDevice();
    };
    usb.onResetReceived = () => this.#enumerate();
    usb.onEndpointWrite = (endpoint, bytes) => this.#take(endpoint, bytes);
    usb.onEndpointRead = (endpoint, size) => {
      this.#room.set(endpoint, size);
      this.#send();
    };
    // rp2040js takes every packet at once. A computer takes them only while a program reads.
    const updated = usb.DPRAMUpdated.bind(usb);
    usb.DPRAMUpdated = (offset, value) => {
      const ready = this.hasDataPort && offset === IN_BUFFERS + 8 * this.#ports[1].in && value & AVAILABLE;
      if (ready && !this.#reading) this.#unread = () => updated(offset, value);
      else if (this.#plugged) updated(offset, value);
    };
    // Nor does it let the program clear this flag.
    const write = usb.writeUint32.bind(usb);
    usb.writeUint32 = (offset, value) => {
      if (offset === SIE_STATUS && usb.rawWriteValue & SUSPENDED) usb.sieStatus &= ~SUSPENDED;
      write(offset, value);
    };
  }

  get hasDataPort() {
    return this.#ports.length > 1;
  }

  get busy() {
    return this.#requests.length > 0;
  }

  plug() {
    if (!this.#plugged && this.#started) this.#usb.resetDevice();
    this.#plugged = true;
  }

  // A Pico with a supply of its own sees only that the bus has gone quiet.
  unplug() {
    this.#plugged = false;
    this.#forget();
    this.#usb.sieStatus |= SUSPENDED;
    this.#usb.sieStatusUpdated();
  }

  setDataPort({ open, reading }) {
    this.#setLines(this.#ports[1], open);
    this.#reading = reading;
    if (!reading) return;
    this.#unread?.();
    this.#unread = null;
  }

  read() {
    return this.#received.splice(0);
  }

  write(bytes) {
    this.#toSend.push(...bytes);
    this.#send();
  }

  // Gives what a computer lists of each port. It is filled in by the time that `busy` is false.
  listPorts() {
    return this.#ports.map(({ nameIndex }) => {
      const entry = {};
      this.#describe(DEVICE, 0, 18, (device) => {
        Object.assign(entry, { vid: device.readUInt16LE(8), pid: device.readUInt16LE(10) });
      });
      this.#describe(STRING, nameIndex, 255, (name) => (entry.interface = name.toString('utf16le', 2)));
      return entry;
    });
  }

  #forget() {
    [this.#ports, this.#requests, this.#toSend, this.#received] = [[], [], [], []];
    [this.#reading, this.#unread] = [false, null];
    this.#room.clear();
  }

  #enumerate() {
    this.#forget();
    if (!this.#plugged) return;
    this.#request(0, SET_ADDRESS, 1);
    this.#describe(CONFIGURATION, 0, 9, (head) => {
      this.#describe(CONFIGURATION, 0, head.readUInt16LE(2), (configuration) => {
        this.#request(0, SET_CONFIGURATION, 1, 0, 0, () => {
          this.#ports = serialPorts(configuration);
          if (this.#ports.length) this.#setLines(this.#ports[0], true);
        });
      });
    });
  }

  #setLines(port, open) {
    this.#request(TO_INTERFACE, SET_LINE_STATE, open ? DTR_AND_RTS : 0, port.number);
  }

  #describe(type, index, length, then) {
    this.#request(IN, GET_DESCRIPTOR, (type << 8) | index, 0, length, then);
  }

  #request(type, request, value, index = 0, length = 0, then = () => {}) {
    const setup = Buffer.from([type, request, ...[value, index, length].flatMap((word) => [word & 0xff, word >> 8])]);
    if (this.#requests.push({ setup, length, then, reply: [] }) === 1) this.#usb.sendSetupPacket(setup);
  }

  #take(endpoint, bytes) {
    if (endpoint === 0 && this.busy) this.#takeReply(bytes);
    else if (endpoint === this.#ports[0]?.in) this.onText(Buffer.from(bytes).toString());
    else if (endpoint === this.#ports[1]?.in) this.#received.push(...bytes);
  }

  #takeReply(bytes) {
    const [{ length, then, reply }] = this.#requests;
    if (reply.push(...bytes) < length && bytes.length === PACKET) return;
    then(Buffer.from(reply));
    this.#requests.shift();
    if (this.busy) this.#usb.sendSetupPacket(this.#requests[0].setup);
  }

  #send() {
    const endpoint = this.#ports[1]?.out;
    if (!this.#toSend.length || !this.#room.has(endpoint)) return;
    this.#usb.endpointReadDone(endpoint, Uint8Array.from(this.#toSend.splice(0, this.#room.get(endpoint))));
    this.#room.delete(endpoint);
  }
}
