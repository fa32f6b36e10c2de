"""What the files of a release mean. Run with that release installed, it prints what to store."""

import json
import sys
from pathlib import Path

import pitchlab

RULE_FILES = ("spell", "table", "wizard", "changed-words", "lores")


def meaning(folder):
    rules = pitchlab.rules(*(folder / f"{name}.yaml" for name in RULE_FILES))
    tables = {
        "rules": rules[["id", "name", "kind", "edition", "listed_gold", "cast", "english"]],
        "team": pitchlab.teams(folder / "team.yaml").loc[:, :"players"],
        "stadium": pitchlab.stadium(folder / "stadium.yaml", team="orc").loc[:, :"team_rating"],
        "league": pitchlab.odds("injury", av=9, league=folder / "league.yaml").loc[:, :"high"],
    }
    return {name: json.loads(table.to_json(orient="values")) for name, table in tables.items()}


if __name__ == "__main__":
    print(json.dumps(meaning(Path(sys.argv[1])), indent=1))
