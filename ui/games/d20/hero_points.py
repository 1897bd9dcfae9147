from app.games.d20.build import hero
from app.games.d20.state import Roster
from ui.roster.controller import RosterController
from ui.widgets.stepper import Stepper


def hero_points_stepper(controller: RosterController[Roster]) -> Stepper:
    stepper = Stepper("Hero Points", 0, 9_999, "strong")
    stepper.stepped.connect(lambda points: controller.do(hero.set_hero_points(points)))
    return stepper
