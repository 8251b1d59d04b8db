import gc

import pytest

from bot.services.memory import never_collected


def test_what_is_loaded_for_good_is_left_alone_and_collecting_resumes_even_after_a_failure():
    try:
        with pytest.raises(RuntimeError), never_collected():
            loaded = [[]]
            assert not gc.isenabled()
            raise RuntimeError
        assert gc.isenabled()
        assert not any(each is loaded for each in gc.get_objects())
    finally:
        gc.unfreeze()
