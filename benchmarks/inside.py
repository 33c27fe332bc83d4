"""Runs a wastescope command, and prints the share of its CPU time that the network took."""

import time

from wastescope.cli.main import main
from wastescope.segment.graph import _Copies

infer, spent = _Copies.infer, []


def timed(*arguments):
    start = time.thread_time()
    outputs = infer(*arguments)
    spent.append(time.thread_time() - start)
    return outputs


_Copies.infer = timed
main()
print(f"{sum(spent) / time.process_time():.0%} of its CPU time is inside the network")
