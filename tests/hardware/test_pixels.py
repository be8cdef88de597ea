from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.pixels import Dimmer, reordered

frames = st.lists(st.binary(min_size=3, max_size=3), min_size=1, max_size=50).map(b"".join)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(frames, st.integers(0, 100), st.integers(50, 2000))
def test_no_picture_draws_more_than_the_supply_gives(frame, brightness, limit):
    dimmed = Dimmer(brightness, 2.2, limit)(frame)
    assert len(dimmed) == len(frame)
    assert sum(dimmed) * 20 / 255 + len(frame) // 3 <= limit


def test_gamma_darkens_the_middle_and_keeps_the_ends():
    assert Dimmer(100, 2.2, 500)(bytes([0, 128, 255])) == bytes([0, 56, 255])


def test_a_lit_lamp_stays_lit_until_brightness_is_zero():
    assert Dimmer(1, 2.2, 500)(bytes([40, 0, 0])) == bytes([1, 0, 0])
    assert Dimmer(0, 2.2, 500)(bytes([255, 255, 255])) == bytes(3)


def test_colours_go_out_in_the_strips_order():
    assert reordered(bytes([1, 2, 3, 4, 5, 6]), "grb") == bytes([2, 1, 3, 5, 4, 6])


def test_a_white_led_takes_what_the_colours_share():
    assert reordered(bytes([30, 20, 10]), "grbw") == bytes([10, 20, 0, 10])
