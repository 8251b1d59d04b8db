"""Named air defences, after the Command Decision anti-aircraft amendments. "AD.9" cites their rule 9."""
