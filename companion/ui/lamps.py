"""From what a game says its lamps mean to a scene that hardware can show."""

from companion.engine.display import LampPlan
from companion.table import Moment
from hardware.animation import Scene
from hardware.layout import Layout, in_order


def default_layout(plan: LampPlan) -> Layout:
    return in_order(group.lamps for group in plan.groups)


def scene_of(moment: Moment | None) -> Scene:
    if moment is None:
        return Scene({}, {})
    plan = moment.game.lamps
    looks = {lamp: [plan.looks[meaning] for meaning in meanings] for lamp, meanings in moment.lights.items()}
    return Scene(looks, default_layout(plan))
