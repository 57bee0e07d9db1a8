"""The macros of Harlowe and SugarCube, by what they do.

Names are in lower case, and Harlowe's have lost the hyphens that it ignores.
"""

import re

JUMPS = ("(goto:)", "(redirect:)", "<<goto>>")
# The words of a link, and then its target if that differs.
LINKS = ("(linkgoto:)", "(linkrevealgoto:)")
# Words or a hook elsewhere in the passage, and then the target.
CLICKS = ("(clickgoto:)", "(mouseovergoto:)", "(mouseoutgoto:)")
# The words, perhaps a target, and a body that may hold a jump.
BUTTONS = ("<<link>>", "<<button>>", "<<click>>", "<<back>>", "<<return>>")
REVEALS = re.compile(
    r"\(link(?:reveal|repeat|rerun|replace|append)?:\)|<<link(?:append|prepend|replace)>>"
)
SENSORS = re.compile(r"\((?:click|mouseover|mouseout)(?:replace|append|prepend|rerun)?:\)")
INCLUDES = ("(display:)", "<<include>>", "<<display>>")
PRINTS = ("(print:)", "<<print>>", "<<=>>", "<<->>")
SILENT = ("<<silently>>", "<<silent>>", "<<widget>>")
STYLES = re.compile(
    r"\((?:text\w*|colou?r|font|css|align|b4r\w*|border\w*|bg|background|t8n\w*|transition\w*"
    r"|enchant\w*|hoverstyle|size|box|opacity):\)|<<(?:nobr|type|(?:add|remove|toggle)class)>>"
)
LISTS = ("<<actions>>", "<<choice>>")
BRANCHES = ("(else:)", "(elseif:)", "<<else>>", "<<elseif>>", "<<case>>", "<<default>>")
# A jump from JavaScript, in SugarCube 2 and 1.
SCRIPTED_JUMP = re.compile(r"(?:Engine\.play|state\.display)\(([^()]*)\);?")
