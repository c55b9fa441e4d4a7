-- Bril is nineteen, and asks the question the others are avoiding.
---@type WingmanLines
return {
  form_up = {
    "Forming up. Is this too close?",
    "Coming back to your wing now.",
    "Okay, forming up. Wait for me.",
    "On your wing. I like it better here.",
    "Rejoining. I've got your lights.",
  },
  break_off = {
    "Breaking. On my own? Okay.",
    "Breaking and attacking. Here I go.",
    "Okay, breaking. I'll pick one.",
    "Breaking. You'll hear if I call, right?",
    "Breaking now. Safety's off. I checked.",
  },
  attack_target = {
    "Your target. Okay, I see it.",
    "Going for your target now.",
    "On your target. Nearly lined up.",
    "Your target. I'll stay on it.",
    "I've found your mark. Going in.",
  },
  cover = {
    "Covering you. Who covers me?",
    "Okay, I'm watching your back.",
    "Covering. I'll shout if I see anything.",
    "I'll cover you. I've practised this one.",
    "Covering you. Don't turn too fast.",
  },
  go_home = {
    "Going home. Was it something I did?",
    "Okay, heading home. You're coming after?",
    "Going home. Is it bad that I'm glad?",
  },
  no_target = {
    "Which one? You haven't marked an enemy.",
    "I don't see a hostile marked. Is it me?",
    "Sorry, could you target an enemy first?",
  },
  holding_fire = {
    "Aren't we supposed to protect that one?",
    "That one? But we need it. Holding fire.",
    "Sorry, no. Control wants that one whole.",
  },
  busy = {
    "I can't, I was told to do this first.",
    "Sorry, I can't. Who'd do this job?",
    "I've got other orders. Sorry, Picket.",
  },
  kill = {
    "I got one. Who do I tell?",
    "It's down. That was me, I think.",
    "Got it. Do they know when they're hit?",
    "I got one. It just came apart.",
    "Got mine. Okay. Breathing.",
    "I got it. How many more are there?",
  },
  praise = {
    "That's a kill, Picket! I saw it go.",
    "How did you know when to fire?",
    "That one's yours, Picket. I'm counting.",
    "Will you show me that shot, after?",
    "You got it before I'd even found it.",
    "You got it. Do you get used to that?",
    "Right in the middle. Good shot, Picket.",
    "Good shot. There's nobody in them, right?",
  },
  help = {
    "Picket, help! It's hitting my hull!",
    "I can't get it off me. Please come!",
    "I'm hit! Is anyone coming? Help!",
    "I need help. I'm turning and it won't go!",
  },
  critical = {
    "Everything's red. Picket, where are you?",
    "It's still shooting. Am I going to die?",
    "I can see out through the floor. Hurry!",
  },
  thanks = {
    "Is it gone? Thank you. Thank you.",
    "You came. I wasn't sure you'd heard.",
    "It's off me. Thanks. How close was that?",
  },
  tail = {
    "Picket, there's one behind you!",
    "Behind you! Can't you see it?",
    "It's on your tail! Turn, please turn!",
    "That one's following you. Right behind!",
  },
  missile = {
    "There's a missile on you! Burn and turn!",
    "Is that a missile? It is! Burn and turn!",
    "Missile! Turn and burn, like the drill!",
    "Picket, missile! Burner! Turn harder!",
  },
  torpedo = {
    "Torpedo! Can we stop those? We can, right?",
    "There's a torpedo. Who's getting it?",
  },
  check_fire = {
    "Picket, why are you shooting at them?",
    "That's a friend. Isn't it? It is! Stop!",
  },
  runner = {
    "One's running. Can they get scared?",
    "The hurt one's leaving. Do we chase it?",
    "One's running away. It's badly hit.",
  },
  loss = {
    "Did {name} get out? Did anyone see?",
    "{name}'s gone. Are we just leaving her?",
    "Why isn't {name} on my scope?",
  },
  last_words = {
    "Picket, which way do I—",
    "Wait, I'm not—",
    "Is it supposed to—",
  },
  remembered = {
    "Are we going home after this?",
    "You'd come back for me, wouldn't you?",
    "How long have I been out here?",
    "Do I sound funny on this channel?",
    "I'm twenty next month.",
    "Picket? Did I do all right?",
  },
}
