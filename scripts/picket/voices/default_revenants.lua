-- The pilots from the old war who come as revenants when no wingman has died, and the lines that they repeat.
---@type RosterEntry[]
return {
  {
    name = "Dunn",
    skill = 74,
    said = {
      "Second Section, count off.",
      "Say again, Four. You're faint.",
      "Close up. We're nearly through.",
      "Relief is due in twenty minutes.",
      "Hold here until somebody says otherwise.",
      "I make that five of us. Who's missing?",
    },
  },
  {
    name = "Sayle",
    skill = 68,
    said = {
      "Sayle to deck, requesting a slot.",
      "Fuel for ten minutes. No hurry.",
      "Deck, I don't see your lights.",
      "Going round again.",
      "Wounded first. I can wait.",
      "Still holding, deck. Any word?",
    },
  },
  {
    name = "Orrin",
    skill = 61,
    said = {
      "Radio check. Anyone on this net?",
      "Friendly coming in. Hold your fire.",
      "Engine's out. Requesting a tow.",
      "Beacon's on. I'll stay with the ship.",
      "They're saying it's over. Confirm?",
      "I see the pickup now. Thanks, all.",
    },
  },
}
