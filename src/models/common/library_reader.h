#pragma once

#include "library/library.h"
#include "models/common/worker.h"

namespace parlour {

/// Answers questions that go through all the games, without making the window wait. Only the latest is answered.
class LibraryReader {
public:
    explicit LibraryReader(Library& library) : m_library(library) {}

    /// Calls `done(work(library))`: at once if the library is small, and else later, with `work` on another thread.
    /// So `work` only reads, and captures copies.
    template <class Work, class Done>
    void read(const Work& work, Done done) {
        if (!m_library.database().isLarge()) {
            cancel();
            done(work(m_library));
            return;
        }
        m_library.database().flush();
        const auto workAside = [folder = m_library.folder(), work](const std::stop_token& stop) {
            Library own(folder);
            own.database().onlyRead(stop);
            return work(own);
        };
        m_thread.submit(workAside, std::move(done));
    }

    void cancel() { m_thread.cancel(); }
    bool isBusy() const { return m_thread.isBusy(); }

private:
    Library& m_library;
    Worker m_thread;
};

} // namespace parlour
