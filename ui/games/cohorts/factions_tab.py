"""The crew's type, reputation and lair, its factions and its contacts."""

from functools import partial

from app.core.record import new_id
from app.games.cohorts import tables
from app.games.cohorts.build import crew, crew_lists
from app.games.cohorts.build.crew_lists import ListName
from app.games.cohorts.crew_records import Contact, Faction
from app.games.cohorts.state import Roster
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.form_dialog import captioned
from ui.roster.view import View
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button, CheckBox
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, Repeater, column, row
from ui.widgets.stepper import Stepper
from ui.widgets.text import Caption, Label, restyle

WORDS = {
    "crew_type": ("Crew type", "What it does for a living"),
    "reputation": ("Reputation", "Daring, subtle, strange…"),
    "lair": ("Base", "Where it meets"),
}
STATUS_WIDTH = 72


class ItemRow(Box):
    """A name, whatever a subclass puts after it, and a button that removes the item."""

    def __init__(self, controller: RosterController[Roster], field: ListName, item_id: str) -> None:
        self.edit = partial(crew_lists.edit, field, item_id)
        self.name_field = LineEdit("", "Name")
        self._noun = crew_lists.NOUNS[field]
        self._name = FieldBinding(controller, self.name_field, lambda typed: self.edit(name=typed.strip()))
        self._remove = Button(
            "", lambda: controller.do(crew_lists.remove(field, item_id)), "quiet", "x", bare=True
        )
        self.middle = row()
        super().__init__(row(self.name_field, self.middle, self._remove, grow=self.name_field))

    def show_name(self, item: Faction | Contact, number: int) -> None:
        self.name_field.setAccessibleName(f"Name of {self._noun} {number}")
        self._name.show_value(item.name)
        self._remove.show_text(f"Remove {item.name.strip() or f'{self._noun} {number}'}")


class FactionRow(ItemRow):
    def __init__(self, controller: RosterController[Roster], key: tuple[int, str]) -> None:
        number, faction_id = key
        super().__init__(controller, "factions", faction_id)
        self._tier = Stepper(f"Tier of faction {number}", 0, tables.TOP_TIER, "strong")
        self._status = Stepper(f"status with faction {number}", tables.WAR, tables.ALLIED, "strong")
        self._tier.stepped.connect(lambda tier: controller.do(self.edit(tier=tier)))
        self._status.stepped.connect(lambda status: controller.do(self.edit(status=status)))
        self._status.pointed.connect(
            lambda status: controller.preview(None if status is None else self.edit(status=status))
        )
        self._word = Label()
        self._word.setFixedWidth(scaled(STATUS_WIDTH))
        for part in (Label("Tier", "muted"), self._tier, Label("Status", "muted"), self._status, self._word):
            self.middle.addWidget(part)

    def show_faction(self, faction: Faction, number: int) -> None:
        self.show_name(faction, number)
        self._tier.show_value(faction.tier)
        self._status.show_value(faction.status)
        self._word.setText(tables.STATUS_NAMES[faction.status].capitalize())
        restyle(self._word, role="bad" if faction.status == tables.WAR else "muted")


class ContactRow(ItemRow):
    def __init__(self, controller: RosterController[Roster], contact_id: str) -> None:
        super().__init__(controller, "contacts", contact_id)
        self._role_field = LineEdit("", "Who they are", 200)
        self._role = FieldBinding(controller, self._role_field, lambda typed: self.edit(role=typed.strip()))
        self._favorite = CheckBox("Favorite", lambda on: controller.do(self.edit(favorite=on)))
        self.middle.addWidget(self._role_field)
        self.middle.addWidget(self._favorite)

    def show_contact(self, contact: Contact, number: int) -> None:
        self.show_name(contact, number)
        self._role_field.setAccessibleName(f"Role of contact {number}")
        self._role.show_value(contact.role)
        self._favorite.setChecked(contact.favorite)
        self._favorite.setAccessibleName(f"Favorite: contact {number}")


class FactionsTab(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        fields = {field: LineEdit(*words) for field, words in WORDS.items()}
        self._words = {
            field: FieldBinding(controller, line, partial(crew.set_field, field))
            for field, line in fields.items()
        }
        self._factions = Repeater[tuple[int, str], FactionRow](column(gap=4), partial(FactionRow, controller))
        self._contacts = Repeater[str, ContactRow](column(gap=4), partial(ContactRow, controller))
        factions = row(Caption("Factions"), Button("Add a faction", self._add_faction, "link"), STRETCH)
        contacts = row(Caption("Contacts"), Button("Add a contact", self._add_contact, "link"), STRETCH)
        self.setLayout(
            column(
                Flow(*map(captioned, fields.values()), cell=170),
                column(factions, self._factions.layout, gap=3),
                column(contacts, self._contacts.layout, gap=3),
                gap=12,
            )
        )

    def _add_faction(self) -> None:
        if self.controller.do(crew_lists.add("factions", Faction(id=new_id()))):
            [*self._factions.widgets.values()][-1].name_field.setFocus()

    def _add_contact(self) -> None:
        if self.controller.do(crew_lists.add("contacts", Contact(id=new_id()))):
            [*self._contacts.widgets.values()][-1].name_field.setFocus()

    def refresh(self) -> None:
        sheet = self.controller.roster.leader
        for field, binding in self._words.items():
            binding.show_value(getattr(sheet, field))
        factions = self._factions.show(enumerate((each.id for each in sheet.factions), 1))
        for number, faction in enumerate(sheet.factions, 1):
            factions[number, faction.id].show_faction(faction, number)
        contacts = self._contacts.show(each.id for each in sheet.contacts)
        for number, contact in enumerate(sheet.contacts, 1):
            contacts[contact.id].show_contact(contact, number)
