from companion.engine.chance import Chance
from companion.engine.deck import Deck


def test_cards_go_from_the_top_to_the_discards():
    deck, chance = Deck("deck", [1, 2, 3]), Chance(1)
    assert [deck.draw(chance), deck.draw(chance)] == deck.discards == [1, 2]
    assert deck.cards == [3]


def test_the_discards_are_reshuffled_only_when_a_card_is_needed():
    deck, chance = Deck("deck", list(range(10))), Chance(1)
    first = [deck.draw(chance) for _ in range(10)]
    assert deck.cards == []
    second = [deck.draw(chance) for _ in range(10)]
    assert sorted(second) == first != second


def test_shuffling_cards_in_leaves_the_discards_out():
    deck = Deck("deck", [1, 2], [3])
    deck.shuffle_in(Chance(1), [4])
    assert (sorted(deck.cards), deck.discards) == ([1, 2, 4], [3])
