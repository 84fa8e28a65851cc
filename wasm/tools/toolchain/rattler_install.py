"""Installs conda-forge packages without a conda tool: rattler_install.py PREFIX CACHE SPEC..."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def main(prefix: str, cache: str, specs: list[str]) -> None:
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Fetching {len(records)} packages, {megabytes:.0f} MB", flush=True)
    await install(records, target_prefix=Path(prefix), cache_dir=Path(cache), show_progress=False)


asyncio.run(main(sys.argv[1], sys.argv[2], sys.argv[3:]))
# The library's worker threads can crash an interpreter that is shutting down.
os._exit(0)
