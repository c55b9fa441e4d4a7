-- Ash keeps a book of what everyone owes her at cards, and never collects.
---@type WardroomLines
return {
  evenings = {
    [1] = {
      "You're the new one. Cut the cards. Oh, bad luck. That's four you owe me.",
      "I don't want it now. It goes in the book. I like people to owe me.",
    },
    [2] = {
      "Years of nothing, and the day something turns up, it's got a clipboard.",
      "You're down thirteen, by the way. You weren't here, so I played your hand for you.",
    },
    [3] = {
      "Somebody's out there mending warships. We had a whole war to get rid of those.",
      "If my mother calls, I'm in signals. It's a warm room and I sit down all day.",
    },
    [4] = {
      "It took the pump and left the washers. What kind of thing robs you and leaves the washers?",
      "I go in first because waiting's worse. That's all it is. Don't let them put it on a medal.",
    },
    [5] = {
      "Perishable. I looked it up, in case it had a nicer meaning.",
      "Twenty-six, you owe. No, put it away. Nobody pays. Who told you that you could pay?",
    },
    [6] = {
      "I missed Marrow by a month. Too young. I was furious. I've more or less kept it up.",
      "Send me home tomorrow and I'll never speak to you again. I'll be sat right here, not speaking to you.",
    },
    [7] = {
      "Kill one, it sends one. I've only got the one trick, Picket, and it didn't even notice.",
      "I'm sick before every launch. It's why I'm always first to the hangar. Best sink.",
    },
    [8] = {
      "It keeps what you say on the radio. All I've ever said out there is jokes. That's what would be left.",
      "So here's one for indoors, where it can't hear. I like it here. I always have. Right. Cut.",
    },
    [9] = {
      "It's built me a spare. Didn't even ask what colour.",
      "Page one of the book is my brother. Two and a half, at rummy. He was going to pay me when he got back.",
    },
    [10] = {
      {
        flag = "orla_lost",
        set = "I had nine people off the Orla in the book. I can't cross them out. The pen just sits there.",
        unset = "The Orla sent over a cake. Patients made it. It's horrible. I've had three slices.",
      },
      "That's what the book's for, since you don't ask. Nobody who owes me is allowed to die. "
        .. "It's not a perfect system.",
    },
    [11] = {
      "I thought seeing Amity shot up would help. Nine years I'd been saving that. It was just a building.",
      "And now we're going to ask it nicely. If that works I'll be livid.",
    },
    [12] = {
      "I wanted it to hate us. It's just some poor sod that never got told. I'll still kill it, but it's spoilt.",
      "I rang my mother and said what I do. She's always known. She didn't like to worry me.",
      "Four hundred and six, Picket. Biggest debt in the book. You know the rule.",
    },
    [13] = {
      "Went out this morning and wasn't sick. Last to the hangar. Strolled.",
      "You can pay me now, if you like. No? Good. Leave it running.",
    },
  },
  grief = {
    Vane = {
      lost = "Vane used to look at me till I put my feet down. They've been up for days. It's no fun at all.",
      returned = "It's got Vane doing nights. Half her life following orders, and it won't even let her be dead.",
      released = "Vane's off duty. Somebody should have made her try it while she could still have a drink.",
    },
    Koto = {
      lost = "My heater's packed up again. Koto said it would. I'm not having anyone else touch it.",
      returned = "If that was really Koto, she'd have stopped to tell me what's wrong with my ship.",
      released = "Nobody's ever going to mend Koto again. Listen to me. That's the good news.",
    },
    Bril = {
      lost = "Bril thought I was brave. I was going to put her right, when she was older.",
      returned = "I taught Bril that turn. I taught her so she'd live, and it's using it.",
      released = "It would have been Bril's birthday. I'd got her something. Don't ask, it was stupid.",
    },
  },
  alone = {
    during = "I go in first. That was the deal. I go in first, so how am I the one that's left?",
    after = "Three of them owed me, and I'm sat here. Deal, Picket. I know it's no good with two.",
  },
  chair = {
    lost = "Ash's spare helmet is on the table, where her boots used to go. Nobody has found the cards.",
    returned = "Ash's spare helmet has been turned to face the window. "
      .. "People had started lowering their voices near it.",
    released = "Ash's spare helmet is on the table. People leave coins under it, in exact amounts.",
  },
}
