"""The merge loop as the paper prints it, to check the fast one against."""

from learner.generalisation import align, generalise, render


def plain_rounds(patterns, threshold, distance=lambda first, second: align(first, second).distance):
    """Yields the (pattern, sources) pairs at the start and after each merge."""
    pool = sorted(
        ((pattern, [index]) for index, pattern in enumerate(patterns)), key=lambda p: (len(p[0]), render(p[0]))
    )
    while True:
        yield pool
        pairs = ((distance(pool[i][0], pool[j][0]), j, i) for j in range(len(pool)) for i in range(j))
        nearest, j, i = min(pairs, default=(threshold + 1, 0, 0))
        if nearest > threshold:
            return
        (second, its_sources), (first, sources) = pool.pop(j), pool.pop(i)
        pool.append((generalise(first, second), sorted(sources + its_sources)))


def plain_merge(patterns, threshold, **options):
    *_, pool = plain_rounds(patterns, threshold, **options)
    return [(pattern, sources) for pattern, sources in pool if len(sources) > 1]
