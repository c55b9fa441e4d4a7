-- Vane has been nine years over a letter to the mother of a pilot who let her land first.
---@type WardroomLines
return {
  evenings = {
    [1] = {
      "You get the crate and the blue mug. It was somebody else's, but they all were.",
      "One rule. When it goes bad, leave. The people who stayed have a very nice wall.",
    },
    [2] = {
      "You came back, and so did the ship. That's most of the trade.",
      "Those drones used to bring us in when we were hit. I was glad to see one, once.",
    },
    [3] = {
      "I knew the Corrigan's cook. He owed me an egg. I'd stopped thinking about it until this week.",
      "This? A letter. I've got as far as “Dear Mrs Sayle”. There's no hurry. It's only been nine years.",
    },
    [4] = {
      "The wrecks I could nearly forgive. Nobody was using them.",
      "Watch your wing's hulls, not their voices. A pilot sounds fine right up to the end.",
    },
    [5] = {
      "Sool counts people. I used to. It's a good habit, until the day it comes out wrong.",
      "I have a flat on Anvil. I went there after the peace, and sat in it, and came back.",
    },
    [6] = {
      "It all points at Marrow. I'd been hoping for somewhere else. Anywhere would have done.",
      "If it's bad there, send us home. We'll sulk. Sulking is done by the living.",
    },
    [7] = {
      "I left three lancers at Marrow, side by side. I thought that was one job that would stay done.",
      "There was one slot on the deck that day, and two of us asking. That's what the letter's about.",
    },
    [8] = {
      "It's kept their habits. Habits are what's left over. I knew the rest.",
      "If it's ever me, I break left. Always have. Don't make a meal of it.",
    },
    [9] = {
      "A hull with my name on, ready and waiting. It's the most anyone has planned for my future.",
      "One day you'll be wanted in two places. Pick one and be all there. Then don't spend nine years on the other.",
    },
    [10] = {
      {
        flag = "orla_lost",
        set = "There was one of you, and two ships asking. I know what that weighs. Sit down. I'll get the tea.",
        unset = "Two ships asking, and both got an answer. I didn't know that it could come out that way.",
      },
      "The letter has a second line. It says, “I had the slot.” The rest ought to be downhill.",
    },
    [11] = {
      "I met Quill once. She asked if I'd eaten. It's odd to be sending her out to work again.",
      "It's held its post nine years because nobody came to say stop. I don't find that as strange as I'd like.",
    },
    [12] = {
      "We asked first. In the war we never did. It comes out the same, but I'll sleep.",
      "The letter's done. It's in my jacket. Post it if I'm late.",
      "You're the best I've flown with since. That's not to be repeated.",
    },
    [13] = {
      "Mrs Sayle wrote back. She says to come on a Sunday, and do I eat fish.",
      "Slept nine hours. Didn't care for it. I may try again.",
    },
  },
  grief = {
    Ash = {
      lost = "I told Ash every day to get her boots off this table. I'd like to withdraw that.",
      returned = "It has Ash waiting her turn. That's how you know it isn't her.",
      released = "I owed Ash sixty. I've sent it to her mother. I said it was from signals.",
    },
    Koto = {
      lost = "There's a rattle in my ship. Koto would have had it out in a minute. I've told the fitters to leave it.",
      returned = "Koto would have found six things wrong with what it's made of her. I hold on to that.",
      released = "Koto's finished with. She'd have liked that. She hated a job left open.",
    },
    Bril = {
      lost = "Bril asked me if it hurts. I said ask me later. I thought I was being kind.",
      returned = "It has Bril asking her questions out there. Don't answer. I did, once.",
      released = "I wrote to Bril's mother the same night. It turns out that it can be done.",
    },
  },
  alone = {
    during = "That's twice I've been the one left. I'd like a word with whoever arranges it.",
    after = "Two sections, and me. I'll say the names, Picket. You tell me if I slow down.",
  },
  chair = {
    lost = "Vane's jacket is folded on the table, collar up. There is a letter in the pocket, and nobody has read it.",
    returned = "Someone has turned Vane's jacket so that the name faces the wall. "
      .. "Her chair still has the best view of the door.",
    released = "Vane's jacket is where she left it. The pocket is empty now, and the collar has been brushed.",
  },
}
