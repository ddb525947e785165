"""The longest plan, step by step on the dashboard."""

import pytest
from playwright.sync_api import expect

from libre import desk
from tests.browser.playing import button, open_dashboard
from tests.server.live import Server


def carry_out(page, do, tables):
    """Press the step's button, see what it opens, and come back to the lesson."""
    page.locator(".plan-strip .primary").click()
    if do in ("before", "after"):
        expect(page.locator(".table-card")).to_be_visible()
        button(page, "Arrêter").click()
    elif do == "debrief":
        expect(button(page, "Fermer la séance")).to_be_visible()
    elif do == "play" and tables:
        button(page, "Terminer les parties").click()
        button(page.get_by_role("dialog"), "Terminer").click()
    else:
        expect(page.locator(".plan-strip")).to_be_hidden()
        expect(page.locator(".table" if do == "play" else ".page h2").first).to_be_visible()
        button(page, "Retour à la séance").click()


@pytest.mark.parametrize("devices", [False, True], ids=["projector", "devices"])
def test_every_step_starts_from_its_button(new_page, tmp_path, devices):
    plan = desk.call("plans.list", {})[-1]
    with Server(tmp_path) as server:
        page = open_dashboard(new_page(), server)
        page.locator(".home-plan").last.click()
        button(page, "Commencer avec" if devices else "Commencer au projecteur").click()
        if devices:
            code = page.locator(".lesson-code").first.inner_text()
            for _ in range(3):
                server.pupil("".join(code.split()))
            expect(page.get_by_text("3 en ligne sur 3")).to_be_visible()
        for step in plan["steps"][1:]:
            button(page, "Étape suivante").click()
            expect(page.locator(".plan-strip")).to_contain_text(step["say"])
            carry_out(page, step["action"]["do"], devices)
        expect(page.get_by_role("alert")).to_have_count(0)
