-- Ash is angry, first into every merge, and jokes when she is afraid.
---@type WingmanLines
return {
  form_up = {
    "Fine. Forming up.",
    "On your wing, and not enjoying it.",
    "Forming up. I heard you.",
    "Rejoining. Go somewhere useful.",
    "All right, all right. On your wing.",
  },
  break_off = {
    "Finally. Breaking.",
    "Breaking. Stay out of my way.",
    "Breaking, and I'm going in first.",
    "Breaking. Whatever's nearest gets it.",
    "Breaking to attack. Took you long enough.",
  },
  attack_target = {
    "Your target. Going in hard.",
    "On your target. Move over.",
    "Going for your mark, straight in.",
    "Your target. I hate it already.",
    "Hitting your target. Keep up.",
  },
  cover = {
    "Covering you. Don't make it dull.",
    "Fine, I'll cover. You go.",
    "Covering. Draw me something to hit.",
    "I've got your back, so move.",
    "Covering you. Nothing gets a free shot.",
  },
  go_home = {
    "Going home. We'll talk about this.",
    "Home? I wasn't done. Fine. Going.",
    "Going home. Don't you dare die out here.",
  },
  no_target = {
    "Attack what? Mark a hostile!",
    "You've got no enemy targeted. Pick one.",
    "Mark me an enemy and I'll hit it.",
  },
  holding_fire = {
    "I'd love to. We're meant to keep it alive.",
    "That's the one we can't shoot. I checked.",
    "Not that one! Give me one I'm allowed.",
  },
  busy = {
    "Can't. I'm stuck with this job.",
    "I've got orders. Shout at Control.",
    "No! There's only one of me.",
  },
  kill = {
    "Got it. Stay broken.",
    "Mine's dead. Find me another.",
    "Down, and good riddance.",
    "Killed it. It didn't even mind.",
    "Got it. That's all they're good for.",
    "Got one. Doesn't feel like enough.",
  },
  praise = {
    "Yes! Now do the rest of them.",
    "I wanted that one, Picket.",
    "Good. Smaller pieces next time.",
    "You got it. Keep going.",
    "Good. Don't be gentle with them.",
    "Ha! I hope it felt that.",
    "Yours. Fine. It was a good shot.",
    "Oh, I needed to see that.",
  },
  help = {
    "That's my hull! Get it off me!",
    "Help, Picket! I've got a draught in here.",
    "I'm hit, damn it. Get over here!",
    "I need help, and I hate it. Now!",
  },
  critical = {
    "I'm mostly holes, Picket. Hurry!",
    "Next hit kills me. That's not a joke.",
    "I'm coming apart. Picket. Come on.",
  },
  thanks = {
    "It's off me. Thanks. Tell no one.",
    "Thanks. I was running out of jokes.",
    "Thanks. I'm not shaking, it's the ship.",
  },
  tail = {
    "Behind you! Move!",
    "It's on your tail, Picket. Wake up!",
    "Turn, damn it, there's one behind you!",
    "You've got one behind you! Shake it!",
  },
  missile = {
    "Missile on you! Burn and turn, now!",
    "Missile! Burner, and haul it round!",
    "Missile, Picket! Burner! Turn the thing!",
    "Don't watch the missile! Burn! Turn!",
  },
  torpedo = {
    "Torpedo! Somebody shoot the damn thing!",
    "It's dropped a torpedo. Kill it, quick!",
  },
  check_fire = {
    "That's ours! What is wrong with you?",
    "Stop that! There are people in there!",
  },
  runner = {
    "It's running! Don't you let it.",
    "Oh, now it wants to leave. Get it!",
    "That one's hurt and running. Finish it.",
  },
  loss = {
    "{name}? {name}, answer me, damn you.",
    "They got {name}. They don't even know it.",
    "No. No, she was right there.",
  },
  last_words = {
    "Oh, you stupid piece of—",
    "Well, this is going to—",
    "I've still got guns, I can—",
  },
  remembered = {
    "Miss me?",
    "It's a scratch. They'll patch me up.",
    "You took your time, Picket.",
    "Is anyone else's heater broken?",
    "You're not getting rid of me.",
    "Next time, you go first.",
  },
}
