"""Makes the README's animation from the simulator: python docs/screenshots.py"""

from __future__ import annotations

from pathlib import Path

import pygame
from PIL import Image

from battleship_sim.desk.desk import Desk
from battleship_sim.desk.unit import Build
from battleship_sim.desk.views.demo import Demo
from battleship_sim.desk.views.scene import picture

FRAME_MS = 80
SEED = 1
FROM_MS, FRAMES = 22_000, 100
SIZE = (990, 507)


def main() -> None:
    """Film a few turns from the middle of the demo."""
    frames: list[Image.Image] = []
    with Desk([Build(seed=SEED)] * 2) as desk:
        demo = Demo(desk, SEED)
        while len(frames) < FRAMES:
            desk.run(FRAME_MS)
            demo.step()
            if desk.now >= FROM_MS:
                surface = pygame.transform.smoothscale(picture(desk), SIZE)
                frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB")))
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path = Path(__file__).with_name("demo.gif")
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
