"""CircuitPython runs this file at power-up. The game itself is in lib/battleship."""


def main() -> None:
    """Open the hardware, then run the game, or the set-up wizard if it was asked for."""
    from battleship.hardware import Hardware

    hardware = Hardware()
    try:
        from battleship.buttons import B

        if hardware.settings.wizard or hardware.held(B):
            from battleship.wizard import run_wizard

            run_wizard(hardware)
        else:
            from battleship.app import App

            App(hardware).run()
    except Exception as error:
        from battleship.crash import report

        report(hardware, error)


if __name__ == "__main__":
    main()
else:
    # On a desktop, this file hides Python's own `code` module, which pdb and pytest import.
    # They get the real one.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), encoding="utf-8") as real:
        exec(compile(real.read(), real.name, "exec"))
