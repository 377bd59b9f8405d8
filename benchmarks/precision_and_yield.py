"""Draw precision against yield from the JSON reports of `wordgraft evaluate relations`, one for each method."""

import argparse
import json
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

KINDS = ("is-a", "part-whole")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path, help="each is named in the legend after its file")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the SVG file")
    arguments = parser.parse_args()
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    for kind, axes in zip(KINDS, figure.subplots(1, len(KINDS), sharey=True), strict=True):
        for path in arguments.reports:
            at_least = json.loads(path.read_text())[kind]["at_least"]
            points = {
                (found["right"], found["precision"]): least
                for least, found in at_least.items()
                if found["labelled"] >= 20
            }
            axes.plot(*zip(*points, strict=True), marker="o", label=path.stem)
            for point, least in points.items():
                axes.annotate(f"≥{least}", point, xytext=(3, 5), textcoords="offset points", fontsize=7)
        axes.set(title=kind, xlabel="right new relations (estimated)", ylabel="precision", xlim=0, ylim=(0, 1.05))
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "wordgraft"}):
        figure.savefig(arguments.output, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
