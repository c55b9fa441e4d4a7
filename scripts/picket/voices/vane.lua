-- Vane flew in the war, and says no more than the job needs.
---@type WingmanLines
return {
  form_up = {
    "Forming up.",
    "On your wing. Don't wander.",
    "Rejoining. Hold your heading.",
    "Back to your wing.",
    "Forming up. I know the way.",
  },
  break_off = {
    "Breaking. I'll find work.",
    "Breaking to attack.",
    "Breaking. Call if you need me.",
    "I'll pick my own, then. Breaking.",
    "Breaking off. Mind yourself.",
  },
  attack_target = {
    "Your target. Going in.",
    "I see your mark. Attacking.",
    "Taking your target.",
    "Your target. Understood.",
    "On your target. Leave me room.",
  },
  cover = {
    "Covering.",
    "Covering you. Eyes front.",
    "I'll mind your back.",
    "You're covered. Get on with it.",
    "Covering. Fly something I can follow.",
  },
  go_home = {
    "Going home. Don't stay late.",
    "Going home. It's your watch.",
    "Heading home. I'll start the report.",
  },
  no_target = {
    "Target first, Picket. Then the order.",
    "You've no hostile marked.",
    "Mark a hostile. I don't guess.",
  },
  holding_fire = {
    "That one's wanted whole. Pick another.",
    "No. We're keeping that one.",
    "Read your orders, Picket. Not that ship.",
  },
  busy = {
    "Can't. Other orders.",
    "No. I'm needed here.",
    "One job at a time, Picket.",
  },
  kill = {
    "Got one.",
    "Mine's down.",
    "Finished mine.",
    "Got it. Next.",
    "Killed it. Took longer than it used to.",
    "Mine's stopped moving.",
  },
  praise = {
    "That'll do, Picket.",
    "Yours. Confirmed.",
    "Tidy.",
    "Good. Don't stop to look.",
    "Saw that. Same again.",
    "Someone taught you properly.",
    "Your kill. I'll sign for it.",
    "We could have used you in the war.",
  },
  help = {
    "Hull's taking hits. Need you, Picket.",
    "I need help. I don't say it often.",
    "Shields gone. Get this off me.",
    "Can't lose it. Help, Picket. Now.",
  },
  critical = {
    "One more hit does it. Hurry.",
    "Ship's nearly done. Now, if you're coming.",
    "No hull left, Picket. Please.",
  },
  thanks = {
    "It's off me. Obliged.",
    "Thank you. That was getting long.",
    "Clear. I'll remember that.",
  },
  tail = {
    "Behind you, Picket. Turn.",
    "One astern of you. Close.",
    "On your tail. Stop flying straight.",
    "One behind, and it means you. Turn.",
  },
  missile = {
    "Missile on you. Burner, hard turn.",
    "Missile, Picket. Burn and turn.",
    "Missile. Don't race it. Turn and burn.",
    "Missile after you. Hard over, burner.",
  },
  torpedo = {
    "Torpedo running. It can be shot.",
    "Torpedo away. Slow one. Go and get it.",
  },
  check_fire = {
    "Check fire. That's one of ours.",
    "Wrong ship, Picket.",
  },
  runner = {
    "One's running. Hurt.",
    "Lame one leaving. Your call.",
    "It's running. We used to let them.",
  },
  loss = {
    "{name}'s gone. Keep flying.",
    "That was {name}. Note the position.",
    "No beacon from {name}. Don't go looking.",
  },
  last_words = {
    "Ah. That's the—",
    "Picket, carry on with—",
    "Hold on, I'll just—",
  },
  remembered = {
    "Still here.",
    "Go on ahead. I'll catch you up.",
    "I know how you fly, Picket.",
    "It's only me. Hold your heading.",
    "Nobody gets left out here.",
    "One more patrol, then I'll rest.",
  },
}
