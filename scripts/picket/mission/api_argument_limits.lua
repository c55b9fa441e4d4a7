-- The limits on a mission's arguments that both the flight and `picket check` enforce.
return {
  -- Bytes
  TITLE = 80,
  NAME = 56, -- of a ship or a speaker
  RADIO_LINE = 500,
  BRIEFING_LINE = 4000,
  OBJECTIVE_TEXT = 160,
  REASON = 500,

  SKILL = 100,
  SPEED = 2000, -- metres a second
  SHIPS_IN_A_FLIGHT = 500,
  PATROL_PLACES = 16,
}
