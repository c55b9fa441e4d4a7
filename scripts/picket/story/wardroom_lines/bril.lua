-- Bril keeps a list of things to ask, and by the end is the one who will be asked.
---@type WardroomLines
return {
  evenings = {
    [1] = {
      "Is the crate all right? It was mine. It gets the draught. I can swap back if you want.",
      "I keep a list of things to ask, so I don't ask them all at once. Number forty is whether you mind.",
    },
    [2] = {
      "I put “saw the enemy” in my diary, and then I crossed out enemy. It didn't seem to think it was.",
      "Were you frightened? You don't have to say. I only want to know if it's everyone.",
    },
    [3] = {
      "My brother Emmet's on the Saint Orla. He went to the war at eighteen and came back, mostly. I go on Sundays.",
      "I'm older now than he was. I can't get that to go in.",
    },
    [4] = {
      "Four hundred items in need of repair. Emmet laughed. He says it's the first opinion that's sounded hopeful.",
      "Why do the forms never say dead? They say “did not return”. As if there was traffic.",
    },
    [5] = {
      "There's a boy on the Halyard younger than me. I didn't know what to do. I gave him my pudding.",
      "If it can't tell we're people, how would we show it? I've been trying to think what I'd point to.",
    },
    [6] = {
      "We did Marrow at school. I got full marks. It isn't going to be like that, is it?",
      "If you send me home, I'll go. But could you say it as though you need a message taken?",
    },
    [7] = {
      "Is running away always that hard? I thought it would be the easy part.",
      "It takes the ships, and the pilots were in the ships. So where does it put them? That's number sixty-two.",
    },
    [8] = {
      "I've been planning what to say on the radio, in case it's kept. All I can think of is “sorry” and “which way”.",
      "I didn't tell Emmet what we met. I didn't even say ice. Is that all being older is?",
    },
    [9] = {
      "The one it built for me has the seat further back. It thinks I'm going to grow.",
      "You can see the Orla from here. Emmet flashes his reading lamp at ten, and I do the wardroom light back.",
    },
    [10] = {
      {
        flag = "orla_lost",
        set = "I still do the light at ten, in case he's somewhere. I don't know how you stop.",
        unset = "Ward Six has been marking your flying. Emmet says you drift. "
          .. "Nine years flat on his back, and you drift.",
      },
      {
        flag = "orla_lost",
        set = "I'm not going to ask if you could have got there. I've taken it off the list.",
        unset = "A nurse asked me if it would come back, and I told her not tonight. It just came out, all calm.",
      },
    },
    [11] = {
      "What if it says yes? Does it just sit there, in the dark? Should somebody visit?",
      "I've stopped adding to the list. It's not that I know things. I can just tell which ones nobody does.",
    },
    [12] = {
      "Nine years by a bed, waiting for somebody to get better. I understand it, Picket. I wish I didn't.",
      "I'm twenty next month. I'm telling everyone, so that it's arranged.",
      "No questions tonight. I'll just sit here, if you're staying.",
    },
    [13] = {
      {
        flag = "orla_lost",
        set = "They're putting the Orla's names on the wall. I went and checked. They'd given Emmet two Ts.",
        unset = "Emmet wants it all again from the start. I keep making it shorter, and he keeps noticing.",
      },
      "The new one's eighteen. She's got a notebook. What if she asks me things?",
    },
  },
  grief = {
    Vane = {
      lost = "Vane knew all the names. Who knows them now? I only got as far as the frigates.",
      returned = "I heard Vane out there and I sat up straight. Is that stupid? I checked my spacing.",
      released = "I've learnt Vane's names, all the ships. I've put hers at the end. Is that where it goes?",
    },
    Ash = {
      lost = "I owe Ash nineteen. Who do I give it to? I've got it in an envelope.",
      returned = "It does Ash's jokes in the wrong places. She only did them when she was scared. "
        .. "So is it never scared?",
      released = "I told one of Ash's jokes today, and somebody laughed. Is that allowed?",
    },
    Koto = {
      lost = "Koto was going to show me how to solder. I've got the two bits of wire. Do I keep them?",
      returned = "Would Koto think it had done a good job on her? I can't stop wondering. I think she would.",
      released = "I did the two bits of wire. It's a horrible joint. Koto would have made me do it again, so I did.",
    },
  },
  alone = {
    during = "I'm the senior pilot. Control told me, and then he said sorry. Why would it be me? I was the worst one.",
    after = "They all looked after me, and it worked. What am I supposed to do with that?",
  },
  chair = {
    lost = "Bril's spare helmet is on the table, with the star she painted on it. "
      .. "Her list is tucked inside the lining.",
    returned = "Bril's spare helmet is on the table. Someone has taken the earphones out, in case.",
    released = "Bril's spare helmet is on the table. Her list is under it, and people have been writing in answers.",
  },
}
