#include "cli/common/terminal_meeting.h"

#include "cli/common/standard_streams.h"

namespace parlour {

TerminalMeeting::TerminalMeeting(Meeting& meeting, MatchBase& match, Console& console)
    : m_meeting(meeting), m_match(match), m_console(console), m_phase(meeting.phase()) {
    QObject::connect(&meeting, &Meeting::changed, &m_loop, [this] {
        tellOfPhase();
        m_loop.quit();
    });
    QObject::connect(&meeting, &Meeting::notice, &m_loop,
                     [this](const QString& message) { m_console.notice(message); });
    QObject::connect(&match, &MatchBase::changed, &m_loop, [this] { ++m_changes; });
    QObject::connect(&m_patience, &QTimer::timeout, &m_loop, [this] {
        m_hasWaitedEnough = true;
        m_loop.quit();
    });
    console.setLineReader([this] { return readLine(); });
}

TerminalMeeting::~TerminalMeeting() {
    m_console.setLineReader({});
}

void TerminalMeeting::tellOfPhase() {
    if (std::exchange(m_phase, m_meeting.phase()) == m_meeting.phase() || m_match.header().winner) {
        return;
    }
    if (m_phase == Meeting::Phase::Linked) {
        m_console.notice(m_meeting.friendName() + " is here. To ask for your last move back, type \"take back\".");
    } else if (m_phase == Meeting::Phase::Interrupted) {
        m_console.notice("The link is down. The game goes on when it is back.");
    }
}

std::optional<QString> TerminalMeeting::readLine() {
    const auto situation = [this] {
        return std::tuple(m_changes, m_meeting.friendAsksTakeBack(), m_meeting.phase() == Meeting::Phase::Ended);
    };
    const auto asked = situation();
    bool isTyped = false;
    const auto stopWaiting = [&] {
        isTyped = true;
        m_loop.quit();
    };
    if (const std::unique_ptr<QObject> watch = watchInput(m_console.input(), stopWaiting)) {
        while (!isTyped && situation() == asked) {
            m_loop.exec();
        }
    }
    m_wasInterrupted = situation() != asked;
    std::optional<QString> line = m_wasInterrupted ? std::nullopt : m_console.readLine();
    if (!line || line->simplified().compare(u"take back", Qt::CaseInsensitive) != 0) {
        return line;
    }
    if (m_meeting.canAskTakeBack()) {
        m_meeting.askTakeBack();
    } else {
        m_console.notice("There is no move that you can ask back now.");
    }
    m_wasInterrupted = true;
    return std::nullopt;
}

bool TerminalMeeting::waitForGame(const Bringer& bring) {
    // A guest who comes back knows how the game stands only when the host has said so.
    for (QString told; !m_meeting.isHost() && m_meeting.phase() == Meeting::Phase::Interrupted; m_loop.exec()) {
        if (std::exchange(told, m_meeting.trouble()) != m_meeting.trouble()) {
            m_console.notice(m_meeting.trouble() + " Waiting for your friend to come back.");
        }
    }
    bool hasBrought = false;
    while (m_meeting.round() == 0) {
        if (m_meeting.phase() == Meeting::Phase::Ended) {
            return false;
        }
        const bool knowsSeat = m_meeting.isHost() || m_meeting.phase() == Meeting::Phase::Linked;
        if (!knowsSeat || m_meeting.isReady() || !m_meeting.isSettled()) {
            m_loop.exec();
            continue;
        }
        // A second time means that the game could not begin with what was brought.
        const std::optional<QString> part =
            std::exchange(hasBrought, true) ? std::nullopt : bring(m_meeting.nextSeat());
        if (!part) {
            return false;
        }
        m_meeting.bring(*part);
    }
    return true;
}

/// False when the person leaves.
bool TerminalMeeting::step(const std::function<bool()>& takeTurn) {
    m_wasInterrupted = false;
    if (!m_meeting.isSettled() || m_meeting.asksTakeBack() ||
        (!m_meeting.friendAsksTakeBack() && !m_match.awaitsPerson())) {
        m_loop.exec();
        return true;
    }
    if (!m_meeting.friendAsksTakeBack()) {
        return takeTurn() || m_wasInterrupted;
    }
    m_console.write(m_meeting.friendName() + " asks to take back a move. Allow it (y or n)? ");
    const std::optional<QString> answer = m_console.readLine();
    if (answer) {
        m_meeting.answerTakeBack(answer->trimmed().startsWith(u'y', Qt::CaseInsensitive));
    }
    return answer || m_wasInterrupted;
}

void TerminalMeeting::sayGoodbye() {
    // Long enough for a friend whose link dropped at the last move to come back for it.
    constexpr std::chrono::seconds kLongestWait{30};
    m_patience.start(kLongestWait);
    while (!m_meeting.isSettled() && m_meeting.phase() != Meeting::Phase::Ended && !m_hasWaitedEnough) {
        m_loop.exec();
    }
    m_meeting.leave();
    Link::finishGoodbyes();
}

ExitStatus TerminalMeeting::play(const Bringer& bring, const std::function<bool()>& takeTurn) {
    bool isStaying = waitForGame(bring);
    const bool hasBegun = isStaying;
    while (isStaying && m_meeting.isPlaying() && m_meeting.phase() != Meeting::Phase::Ended) {
        isStaying = step(takeTurn);
    }
    const QString trouble = m_meeting.phase() == Meeting::Phase::Ended ? m_meeting.trouble() : QString();
    sayGoodbye();
    if (!trouble.isEmpty() && !m_match.header().winner) {
        return m_console.fail(trouble);
    }
    return hasBegun ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace parlour
