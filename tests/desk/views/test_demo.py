from battleship_sim.desk.views.demo import Demo
from support.driver import simulator


def test_the_demo_takes_two_units_from_their_menus_to_a_first_shot(tmp_path):
    with simulator(tmp_path, units=2) as units:
        demo = Demo(units.desk, seed=1)
        while not units.shots():
            assert units.now < 30_000
            units.wait(50)
            demo.step()
        assert not demo.finished
