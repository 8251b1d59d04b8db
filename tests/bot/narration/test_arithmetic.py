from bot.narration.arithmetic import arithmetic, arithmetic_of_several, dice_line
from rules.core.rolls import Modifier, Roll


def test_a_roll_shows_each_modifier_its_total_and_the_number_needed():
    roll = Roll.of(5, "10.0", [Modifier("two Sparrows", 6), Modifier("evasive", -2)], needed=11)
    assert (
        dice_line("Wedge", roll, "no shot") == "Wedge: 🎲5 +6 two Sparrows −2 evasive = 9, needs 11 → no shot (§10.0)"
    )


def test_a_bare_roll_is_only_its_die():
    assert arithmetic(Roll.of(7, "6.2")) == "🎲7"


def test_rolls_with_the_same_modifiers_share_them():
    rolls = [Roll.of(die, "11.2", [Modifier("night", -2)]) for die in (7, 1)]
    assert arithmetic_of_several(rolls) == "🎲7 🎲1 −2 night = 5 and −1"
