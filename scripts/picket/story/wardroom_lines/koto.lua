-- Koto has been mending the same wireless for years, and is slow to see whom she takes after.
---@type WardroomLines
return {
  evenings = {
    [1] = {
      "Mind the iron, it's hot. This is a wireless. I've been mending it for six years.",
      "Your ship is three ships, by the way. I picked the best bits. Try to bring back all three.",
    },
    [2] = {
      "I've had a piece of that drone under the glass all night, looking for a mistake. I'd like there to be one.",
      "It took that beacon apart with the right size of spanner. That worries me more than the guns.",
    },
    [3] = {
      "I dreamt about the Corrigan's seam. It was a nice dream. I woke up wanting to apologise to somebody.",
      "I tried it myself, on scrap. One pass, no stop. You have to breathe, you see. That's where I go wrong.",
    },
    [4] = {
      "It's run out of broken things. I know that feeling. You start looking at things that are only a bit worn.",
      "The wireless has had a new coil, a new board and a new case. It's still the same wireless. I think.",
    },
    [5] = {
      "A yard form has three boxes: hull, fittings, stores. I filled in hundreds. I never missed one for people.",
      "We knew they were there, so nobody wrote it down. That's how all the worst faults get in.",
    },
    [6] = {
      {
        flag = "signal",
        set = "They let each apprentice do one seam on the Providence, for luck. "
          .. "I'd like to tell you mine was a bad one.",
        unset = "I know that welding. I've known for a while. I keep hoping to be proved wrong before I have to say.",
      },
      "I've been over your jump drive twice. No reason. Three times.",
    },
    [7] = {
      "When the Providence was launched we got a half day and a bun. "
        .. "I thought, nothing will ever be left broken again.",
      "It isn't mad, Picket. It's conscientious. I'd know what to do about mad.",
    },
    [8] = {
      "It's kept the trim, the timing, the voice. Everything I'd have thought to measure. And it's nobody.",
      "Tessellate took me in when no one else was asking. Bed, boots and a trade. I still put it down as home.",
    },
    [9] = {
      "So that's the line stopped. I used to fall asleep to it. I hadn't noticed that I was still listening.",
      "I got the wireless going. Perfect tone. It isn't the one I had, is it? There's not a screw of it left.",
    },
    [10] = {
      {
        flag = "orla_lost",
        set = "I keep working out how I'd put the Orla back together. I get quite far. "
          .. "Then I think who else is doing that.",
        unset = "I've been patching the Orla. Ugly work, all stops and starts. There were people behind it. "
          .. "Best I've done.",
      },
      "The Adamant was the finest rebuild I ever saw, and I was glad when she broke. I may be getting better.",
    },
    [11] = {
      "I hope it listens. I'd like it to be told well done, and put its tools away. Everybody should get that.",
      "I've been thinking where I'd cut, if it doesn't. It didn't take long. You always know, with something you love.",
    },
    [12] = {
      "We had a stamp at the yard: BEYOND REPAIR. It took a person to use it. We never gave her one.",
      "Hit them square tomorrow, would you? I'd like it to be a tidy job.",
    },
    [13] = {
      "This is only a lamp. The wireless is put away. The galley tap drips, and I let it. It's quite restful.",
      "They want me to reopen the yard. I've said I'll need a fourth box on the form.",
    },
  },
  grief = {
    Vane = {
      lost = "I keep making two teas. Vane never said thank you. She used to move my iron so I wouldn't lean on it.",
      returned = "It's taken the shake out of Vane's left hand. She'd earned that shake.",
      released = "Vane had nine years more than she thought she should. I wish I'd told her they were well made.",
    },
    Ash = {
      lost = "Ash bent something every time she went out. I've had nothing to do all week. I hate it.",
      returned = "There's not a dent on Ash's ship now. It's never looked less like her.",
      released = "I've kept a plate that Ash bent. I could have it flat in a minute. I'm not going to.",
    },
    Bril = {
      lost = "I put blocks on Bril's pedals so that she could reach. I've been over it and over it. "
        .. "It wasn't the blocks.",
      returned = "It's got Bril's voice exactly. But it never waits for the answer. She always waited.",
      released = "Bril asked me once what can't be mended. I said nothing, given time. I'd like to correct that.",
    },
  },
  alone = {
    during = "I signed off all three of those ships. I've checked the sheets. There's nothing wrong with the sheets.",
    after = "Four lancers on the books, and I only have to service one. I do the other three bays anyway. I sweep.",
  },
  chair = {
    lost = "Koto's goggles are on the table, lenses up. "
      .. "Her iron has been unplugged, and the flex coiled the way she liked it.",
    returned = "Koto's goggles are on the table. The urn has started to leak, and nobody can bear to see it mended.",
    released = "Koto's goggles are on the table. Somebody has had a go at the urn, badly. It holds.",
  },
}
