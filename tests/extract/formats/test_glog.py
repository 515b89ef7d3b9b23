from tests.extract.support import read, summary


def test_the_faulting_frame_is_on_the_pc_line():
    assert summary("""
        *** Aborted at 1663811727 (unix time) try "date -d @1663811727" if you are using GNU date ***
        PC: @     0x7fb01c1021c0 net::Blob::count()
        *** SIGSEGV (@0x0) received by PID 5695 (TID 0x7f370f34f280) from PID 0; stack trace: ***
            @     0x7fb01cfb2420 (unknown)
            @     0x7fb01c1021c0 net::Blob::count()
            @           0x40a1b2 main
        """) == ("glog", "SIGSEGV", ["net::Blob::count", "main"])


def test_a_failed_check():
    text = """
        F0512 10:00:01.123456  4321 layer.cpp:58] Check failed: size > 0 (0 vs. 0)
        *** Check failure stack trace: ***
            @     0x7fb01c1021c0  google::LogMessage::Fail()
            @     0x7fb01c1021d0  google::LogMessageFatal::~LogMessageFatal()
            @     0x7fb01c1021e0  net::Layer<>::Reshape()
        """
    assert summary(text) == ("glog", "SIGABRT", ["net::Layer::Reshape"])
    assert read(text).message == "layer.cpp:58] Check failed: size > 0 (0 vs. 0)"
