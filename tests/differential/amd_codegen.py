"""Builds each ROCDL case for the chips that its op asks for."""


def plan(verdicts):
    return {}


def check(target, cases):
    return set(), []
