import asyncio
import threading
from itertools import count

from ktane_lab.searching import finish
from ktane_lab.ui.jobs import Job


def test_a_script_runs_a_search_to_its_end():
    def search():
        yield from range(3)
        return "found"

    assert finish(search()) == "found"


def test_an_endless_job_lets_other_work_through_on_the_same_thread_until_it_is_stopped():
    threads = []

    def endless():
        for _ in count():
            yield threads.append(threading.current_thread())

    async def start_and_stop():
        job = Job()
        job.start(endless())
        while not threads:
            await asyncio.sleep(0)
        assert job.is_running
        job.stop()
        steps = len(threads)
        await asyncio.sleep(0.01)
        assert (job.is_running, job.was_stopped, len(threads)) == (False, True, steps)

    asyncio.run(start_and_stop())
    assert set(threads) == {threading.current_thread()}


def test_a_new_job_takes_the_place_of_the_last():
    done = []

    async def start_two():
        job = Job()
        for name in ("first", "second"):
            job.start(map(done.append, [name]))
        await job.task
        assert not job.is_running

    asyncio.run(start_two())
    assert done == ["second"]
