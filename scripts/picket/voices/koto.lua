-- Koto was a yard engineer. She notices workmanship, and hates that she admires the enemy's.
---@type WingmanLines
return {
  form_up = {
    "Forming up. Matching your speed.",
    "Coming onto your wing, standard spacing.",
    "Rejoining. I'll look your plating over.",
    "Forming up. The engines could use a rest.",
    "On your wing, give or take a metre.",
  },
  break_off = {
    "Breaking to attack. Guns are warm.",
    "Breaking. I want a closer look anyway.",
    "Breaking off. Moving spare power to guns.",
    "Breaking. I'll start with the nearest.",
    "Breaking, as hard as the frame allows.",
  },
  attack_target = {
    "Your target. Looking for a seam.",
    "Starting on your target now.",
    "I have your mark. Lining up on it.",
    "Your target. I'll try the thin plate.",
    "On your target. Closing to gun range.",
  },
  cover = {
    "Covering you. Setting my scope aft.",
    "Covering. I know how thin your tail is.",
    "I'll cover. You see to the work.",
    "Covering you, a little high and behind.",
    "Covering. I'll keep them off your engines.",
  },
  go_home = {
    "Going home. I have a list for the fitters.",
    "Heading home. Bring that ship back whole.",
    "Going home. Warming the drive.",
  },
  no_target = {
    "Your target feed shows no hostile.",
    "I need a hostile marked to work from.",
    "No enemy selected. Check your targeting.",
  },
  holding_fire = {
    "That hull has to stay whole. Holding fire.",
    "We need that one intact. Mark another.",
    "I can't weld that back together. No.",
  },
  busy = {
    "I can't leave this job half done.",
    "Not now. I'm assigned to something else.",
    "Can't. Both hands are on another job.",
  },
  kill = {
    "Got it. It parted along the seam.",
    "Mine's down. Checking gun heat.",
    "Got one. Lovely welds, damn it.",
    "Mine's in pieces. I'd like one to look at.",
    "Killed it. Ours would have failed sooner.",
    "Got it. I wish it were uglier.",
  },
  praise = {
    "Clean work, Picket.",
    "You found the weak joint.",
    "Good grouping. Your guns are true.",
    "That's a write-off. Well done.",
    "Good shot. Even the insides were tidy.",
    "That was its power feed. Good shot.",
    "You got it, and that was good plate.",
    "Good shot. I'd have been proud to build it.",
  },
  help = {
    "It's through to my hull. Help me, Picket.",
    "I'm losing plate. I need you here now.",
    "Help! It knows just where to cut.",
    "Shield's failed. Get it off me, quickly.",
  },
  critical = {
    "Main spar's cracked. It won't take more.",
    "I'm losing air and it's still firing!",
    "This frame has seconds, Picket. Hurry.",
  },
  thanks = {
    "Thank you. The rest I can patch.",
    "It's off me. Pressure's holding. Thanks.",
    "Thanks. I'll do your next overhaul myself.",
  },
  tail = {
    "One behind you, lining up. Turn.",
    "Behind you, Picket. Mind your aft shield.",
    "On your tail, and tracking well. Break.",
    "There's one sitting in your exhaust. Turn!",
  },
  missile = {
    "Missile on you. Full burner, full stick.",
    "Missile! Burn and turn. She'll take it.",
    "Missile! It can't corner. Burn and turn.",
    "Missile tracking you. Turn hard on burner.",
  },
  torpedo = {
    "Torpedo out. Thin casing. One bolt does it.",
    "Torpedo. Hit it anywhere and it goes.",
  },
  check_fire = {
    "Stop! Somebody has to patch that.",
    "That's a Ridge hull you're holing.",
  },
  runner = {
    "One's running, and leaking coolant.",
    "It's running. I'd want that looked at too.",
    "Half wrecked and running. Ours couldn't.",
  },
  loss = {
    "{name}'s gone. I checked that ship myself.",
    "{name}'s signal is gone. My set's fine.",
    "{name} didn't get out. There wasn't time.",
  },
  last_words = {
    "It's only the coolant, I can—",
    "Wait, that valve should have—",
    "It'll hold. It's rated for—",
  },
  remembered = {
    "She's never run better than this.",
    "Hold still. Let me look at the damage.",
    "You can hardly see the join.",
    "Most of this is original.",
    "There's a rattle in here somewhere.",
    "Come in closer. I can fix that.",
  },
}
