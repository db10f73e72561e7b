#include "models/common/friends/friend_play.h"

namespace parlour {
namespace {

constexpr std::size_t kMostOffers = 3;

/// The game's own headline stays, since it says whose turn it is or who has won.
Prompt saying(Prompt prompt, const QString& words, const std::vector<Offer>& offers) {
    if (!words.isEmpty()) {
        prompt.detail = words;
        prompt.spoken = words;
    }
    prompt.offers.insert(prompt.offers.end(), offers.begin(), offers.end());
    prompt.offers.resize(std::min(prompt.offers.size(), kMostOffers));
    return prompt;
}

Offer quiet(Offer offer) {
    offer.isQuiet = true;
    return offer;
}

} // namespace

Prompt FriendPlay::prompt() const {
    if (!m_meeting) {
        return {tr("This game was left unfinished"), m_farewell, Prompt::Sign::Info, {}, {{"actionNew"}}};
    }
    if (m_meeting->round() == 0) {
        return beforeFirstGame();
    }
    const Prompt plain = m_model.plainPlay().prompt();
    return m_meeting->isPlaying() ? duringGame(plain) : afterGame(plain);
}

Prompt FriendPlay::beforeFirstGame() const {
    const Meeting& meeting = *m_meeting;
    Prompt prompt{tr("Waiting for %1").arg(meeting.friendName()), meeting.trouble(), Prompt::Sign::Info};
    if (m_wasLinked) {
        prompt.headline = tr("%1 is here").arg(meeting.friendName());
        const Prompt next = ofNextGame();
        return saying(prompt, next.detail, next.offers);
    }
    if (!meeting.isHost()) {
        prompt.headline = tr("Calling %1…").arg(meeting.invitation().address);
        return saying(prompt, {}, {leaveOffer()});
    }
    // The one time that the secret is on the screen.
    if (meeting.phase() == Meeting::Phase::Starting && meeting.trouble().isEmpty()) {
        prompt.headline = tr("Send this line to your friend");
        prompt.detail = meeting.invitation().text();
    }
    return saying(prompt, {}, {copyOffer(), leaveOffer()});
}

Prompt FriendPlay::duringGame(Prompt prompt) const {
    const Meeting& meeting = *m_meeting;
    if (!m_wasLinked) {
        prompt.sign = Prompt::Sign::Warning;
        return saying(prompt, absence(),
                      meeting.isHost() ? std::vector{quiet(copyOffer()), leaveOffer()} : std::vector{leaveOffer()});
    }
    if (meeting.friendAsksTakeBack()) {
        prompt.sign = Prompt::Sign::Question;
        prompt.offers.clear();
        return saying(
            prompt, tr("%1 asks to take back a move.").arg(meeting.friendName()),
            {meetingOffer("actionAllow", tr("Allow"), [](Meeting& asked) { asked.answerTakeBack(true); }),
             meetingOffer("actionDecline", tr("Decline"), [](Meeting& asked) { asked.answerTakeBack(false); })});
    }
    Offer takeBack = quiet(meetingOffer("actionAskTakeBack", tr("Take Back"), &Meeting::askTakeBack));
    takeBack.enabled = meeting.canAskTakeBack();
    const QString waiting = tr("You asked to take back your move. %1 has not answered yet.").arg(meeting.friendName());
    return saying(prompt, meeting.asksTakeBack() ? waiting : QString(), {takeBack, leaveOffer()});
}

Prompt FriendPlay::afterGame(Prompt prompt) const {
    const Prompt away{.headline = {},
                      .detail = tr("%1 is away.").arg(m_meeting->friendName()),
                      .offers = {{"actionNew"}, leaveOffer()}};
    const Prompt next = m_wasLinked ? ofNextGame() : away;
    // Only a wish of the friend's breaks into a look at earlier moves.
    const bool isAsked =
        m_meeting->friendIsReady() || (!m_meeting->proposal().isEmpty() && !m_meeting->isOwnProposal());
    if (!m_model.anyMatch().isOver() && !(isAsked && m_wasLinked)) {
        return prompt;
    }
    prompt.offers = next.offers;
    if (m_wasLinked && m_meeting->proposal().isEmpty()) {
        prompt.offers.insert(prompt.offers.end() - 1, quiet({"actionNew"}));
    }
    return saying(prompt, next.detail, {});
}

Prompt FriendPlay::ofNextGame() const {
    const Meeting& meeting = *m_meeting;
    const QString name = meeting.friendName();
    const auto proposing = [](const QString& game) { return [game](Meeting& asked) { asked.propose(game); }; };
    Prompt next;
    if (const QString title = titles().value(meeting.proposal()); !title.isEmpty() && meeting.isOwnProposal()) {
        next.detail = tr("You have proposed %1. %2 has not answered yet.").arg(title, name);
        next.offers = {quiet(meetingOffer("actionStay", tr("Never Mind"), proposing({})))};
    } else if (!title.isEmpty()) {
        next.detail = tr("%1 would like to play %2.").arg(name, title);
        next.offers = {meetingOffer("actionChangeGame", tr("Play %1").arg(title), proposing(meeting.proposal())),
                       meetingOffer("actionStay", tr("Not Now"), proposing({}))};
    } else if (meeting.isReady()) {
        next.detail = tr("The game begins when %1 is ready.").arg(name);
        next.offers = {leaveOffer()};
    } else {
        const bool isFirst = meeting.round() == 0;
        if (meeting.friendIsReady()) {
            next.detail = (isFirst ? tr("%1 is ready to play.") : tr("%1 would like a rematch.")).arg(name);
        }
        next.offers = {offer("actionPlayFriend", isFirst ? tr("Play") : tr("Play Again"), &FriendPlay::getReady),
                       leaveOffer()};
    }
    return next;
}

QString FriendPlay::absence() const {
    if (!m_meeting->isHost()) {
        return tr("Trying to get back to the game. %1").arg(m_meeting->trouble());
    }
    return m_meeting->trouble().isEmpty() ? tr("%1 is away. Nothing is lost.").arg(m_meeting->friendName())
                                          : m_meeting->trouble();
}

/// An invitation that does not work is not worth copying.
Offer FriendPlay::copyOffer() const {
    return m_meeting->trouble().isEmpty()
               ? offer("actionCopyInvitation", tr("Copy Invitation"), &FriendPlay::copyInvitation)
               : Offer{"actionInvite"};
}

Offer FriendPlay::leaveOffer() const {
    const bool hasMet = m_wasLinked || m_meeting->round() > 0;
    return quiet(offer("actionLeave", hasMet ? tr("Leave") : tr("Cancel"), &FriendPlay::leaveMeeting));
}

Offer FriendPlay::meetingOffer(const QString& name, const QString& text, std::function<void(Meeting&)> effect) const {
    return {name, text, [meeting = m_meeting.get(), effect = std::move(effect)] { effect(*meeting); }};
}

} // namespace parlour
