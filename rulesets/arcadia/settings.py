"""The settings of rulebook.yaml, for the type checker."""

from warledger.api import Row, Settings


class Rules(Settings):
    starting_budget: int | None
    starting_regions: int | None
    smallest_force: int
    largest_force: int
    points_per_resource: int
    fort_cost: int
    mines_loss: int
    centre_cost: int
    revenue_every: int
    region_revenue: int
    city_revenue: int
    centre_revenue: int
    city_centre_revenue: int
    event_on: int
    events: list[Row]
    misfortune_loss: int
    returning_gain: int
    fort_scenarios: list[str]
    city_scenarios: list[str]
    open_scenarios: list[str]
    larger_side_picks: list[str]
    unplayed: str
    skirmish_divisor: int
    smallest_fleet: int
    largest_fleet: int
    caught: list[Row]
    bombardment_loss: int
    airlifts: int
    ship_points_per_pip: int
    refit_on: int
    refit_percent: int
    hull_refit: str
    hull_refit_percent: int
    refits: list[Row]
    top_leadership: int
    lowest_leadership: int
    skill_leadership: int
    crew_skills: list[str]
    pilot_skill: str
    fleets_without_pilots: list[str]
    least_renown: int
    vp_per_renown: int
    renown_for: dict[str, int]
    ranks: list[Row]
    turns: int | None
