"""Races to test with."""

from libre.library.boards import open_board
from libre.rooms.dealing import deal, people_and_bots
from libre.rooms.room import HOST, Room
from libre.rooms.stage import Options


def race_room(seats=2, bots=0, mode="open", seed=3, board="creative-commons", **options):
    players = people_and_bots(seats, bots, 1)
    options = Options(open_board(board), seats, **options)
    return Room("race", deal("race", options, players, mode, seed))


def act(room, do, **command):
    assert room.act(HOST, {"do": do, "token": room.token(HOST), **command})


def good_move(room):
    """What a modest bot would play for the seat to move."""
    play = room.play
    return play.stage.bot(play.state, play.state.turn, 1, len(play.moves))()


def square_that(fits, room):
    question = room.play.question
    return next(square for square in question.squares if question.fits_on(square) == fits)
