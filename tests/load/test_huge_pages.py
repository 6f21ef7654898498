from wordhall_cli.hosting.huge_pages import heap_ranges

MAPS = """\
00400000-00a00000 rw-p 00000000 fe:00 1234    /opt/a folder/python
01000000-01400000 rw-p 00000000 00:00 0       [heap]
10000000-10100000 rw-p 00000000 00:00 0
20000000-24000000 ---p 00000000 00:00 0
30000000-30800000 rw-p 00000000 00:00 0
40000000-40800000 rw-s 00000000 00:01 7       /dev/zero (deleted)
50000000-50800000 rw-p 00000000 00:00 0       [stack]
"""


def test_only_large_private_memory_without_a_file_counts_as_heap():
    assert heap_ranges(MAPS) == [(0x01000000, 4 << 20), (0x30000000, 8 << 20)]
