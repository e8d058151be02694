# The check runs these after a pupil's functions. They flip every bit of every message.
# ruff: noqa: F821


def verdict():
    for text in ["clear"] + [str(square) for square in range(100)]:
        line = pack(text)
        if unpack(line) != text:
            return f"unpack(pack({text!r})) should be {text!r}"
        for at in range(len(line)):
            for bit in range(7):
                damaged = line[:at] + chr(ord(line[at]) ^ 1 << bit) + line[at + 1 :]
                if unpack(damaged) not in (None, text):
                    return f"{line!r} came as {damaged!r}, and unpack did not notice"
    return "good"


print("verdict:", verdict())
