#include "text/lesson.hpp"

namespace tavli::text {
namespace dama_course {
namespace {

using control::OtherTurns;
using Topic = Lesson::Topic;

Lesson moving() {
  return {.id = "dama-moving",
          .topic = Topic::rules,
          .title = {"Moving", "Η κίνηση"},
          .position = "W:W21-32:B1-12",
          .solution = {"c3-d4"},
          .others = OtherTurns::right,
          .task = {"You are White. A man steps one square diagonally forward, onto an empty one. "
                   "Move any man.",
                   "Έχετε τα Λευκά. Το πούλι προχωρά ένα τετράγωνο διαγώνια μπροστά, αν είναι "
                   "άδειο. Παίξτε όποιο θέλετε."},
          .closing = {"The sides move in turn. You win by taking all of Black's pieces, or by "
                      "leaving them no move.",
                      "Οι δύο πλευρές παίζουν με τη σειρά. Κερδίζετε αν φάτε όλα τα μαύρα πούλια ή "
                      "αν τα αφήσετε χωρίς κίνηση."}};
}

Lesson capturing() {
  return {
      .id = "dama-capturing",
      .topic = Topic::rules,
      .title = {"Capturing", "Το φάγωμα"},
      .position = "W:Wc3,g1:Bd4,h8",
      .solution = {"c3xe5"},
      .others = OtherTurns::right,
      .task = {"To take a piece next to yours, jump over it onto the empty square behind. Take the "
               "man on d4.",
               "Για να φάτε διπλανό πούλι, πηδήξτε από πάνω του στο άδειο τετράγωνο πίσω του. Φάτε "
               "το πούλι στο d4."},
      .closing = {
          "The piece that you jump leaves the board. One with no empty square behind it is safe.",
          "Το πούλι που πηδάτε βγαίνει από το ταμπλό. Όποιο δεν έχει άδειο τετράγωνο πίσω του "
          "είναι ασφαλές."}};
}

Lesson you_must() {
  return {.id = "dama-you-must",
          .topic = Topic::rules,
          .title = {"You must capture", "Τρώτε υποχρεωτικά"},
          .position = "W:Wc3,b2,a1:Be5,h8",
          .solution = {"c3-d4", "e5xc3", "b2xd4"},
          .others = OtherTurns::wrong,
          .task = {"Whoever can capture must. Step from c3 to d4, and Black will have no choice.",
                   "Όποιος μπορεί να φάει, πρέπει να φάει. Παίξτε από το c3 στο d4, και τα Μαύρα "
                   "δεν θα έχουν επιλογή."},
          .follow_up = {"Black had to take. Now you must too.",
                        "Τα Μαύρα έπρεπε να φάνε. Τώρα πρέπει κι εσείς."},
          .advice = {"Move the man on c3 to d4, right in front of Black's.",
                     "Φέρτε το πούλι του c3 στο d4, ακριβώς μπροστά στο μαύρο."},
          .closing = {"If there is more than one capture, you may choose any of them.",
                      "Αν υπάρχουν περισσότερα φαγώματα, διαλέγετε όποιο θέλετε."}};
}

Lesson chains() {
  return {.id = "dama-chains",
          .topic = Topic::rules,
          .title = {"Chains", "Αλυσίδες"},
          .position = "W:Wc1,a1:Bd2,f4,f6,b8",
          .solution = {"c1xe3xg5xe7"},
          .others = OtherTurns::right,
          .task = {"If your piece can capture again from where it lands, it must go on. Take three "
                   "men in one move.",
                   "Αν το πούλι σας μπορεί να ξαναφάει από εκεί που φτάνει, πρέπει να συνεχίσει. "
                   "Φάτε τρία με μία κίνηση."},
          .closing = {
              "A chain may turn corners, and ends only when there is nothing more to take.",
              "Η αλυσίδα μπορεί να στρίβει, και τελειώνει μόνο όταν δεν μένει τίποτα να φάτε."}};
}

Lesson backward() {
  return {
      .id = "dama-backward",
      .topic = Topic::rules,
      .title = {"Capturing backward", "Φάγωμα προς τα πίσω"},
      .position = "W:We5,g1:Bd4,b8",
      .solution = {"e5xc3"},
      .others = OtherTurns::right,
      .task =
          {"A man never steps backward, but it does capture backward. Take the man behind yours.",
           "Το πούλι δεν περπατά ποτέ προς τα πίσω, αλλά τρώει προς τα πίσω. Φάτε το πούλι που "
           "είναι πίσω από το δικό σας."},
      .closing = {"So a man that has slipped past is not yet safe.",
                  "Άρα το πούλι που μόλις προσπέρασε δεν έχει γλιτώσει ακόμη."}};
}

Lesson crowning() {
  return {
      .id = "dama-crowning",
      .topic = Topic::rules,
      .title = {"Crowning", "Πώς γίνεται ντάμα"},
      .position = "W:Wa7,e1:Bh6,g5",
      .solution = {"a7-b8"},
      .others = OtherTurns::wrong,
      .task = {"A man that reaches the far row becomes a king. Crown one.",
               "Το πούλι που φτάνει στην τελευταία σειρά γίνεται ντάμα. Κάντε μία."},
      .advice = {"The far row is row 8, and the man on a7 is one step from it.",
                 "Τελευταία σειρά είναι η 8, και το πούλι στο a7 απέχει ένα βήμα."},
      .closing = {
          "That is a king. If it gets there by a capture and can take more, it goes on at once.",
          "Αυτή είναι ντάμα. Αν φτάσει εκεί τρώγοντας και βρίσκει κι άλλο να φάει, συνεχίζει "
          "αμέσως."}};
}

Lesson flying_king() {
  return {
      .id = "dama-flying-king",
      .topic = Topic::rules,
      .title = {"The flying king", "Η ντάμα πετά"},
      .position = "W:WKg7:Ba5,h4",
      .solution = {"g7-a1"},
      .others = OtherTurns::wrong,
      .task =
          {"A king flies any distance along a diagonal, forward or back. Fly all the way to a1.",
           "Η ντάμα πετά όσο μακριά θέλει στη διαγώνιο, μπροστά ή πίσω. Πετάξτε ως το a1."},
      .advice =
          {"A king may go there too. Now send it to a1, the far corner of its long diagonal.",
           "Μπορεί να πάει κι εκεί. Τώρα στείλτε τη στο a1, στην άλλη άκρη της μεγάλης διαγωνίου."},
      .closing = {"It may stop on any empty square on the way.",
                  "Μπορεί να σταματήσει σε όποιο άδειο τετράγωνο βρει στον δρόμο."}};
}

Lesson king_landing() {
  return {.id = "dama-king-landing",
          .topic = Topic::rules,
          .title = {"Where a king lands", "Πού πατά η ντάμα"},
          .position = "W:WKa1:Bd4,g3,a7",
          .solution = {"a1xe5xh2"},
          .others = OtherTurns::right,
          .task = {"A king captures from any distance, but lands right behind the piece that it "
                   "takes. Take d4, and go on.",
                   "Η ντάμα τρώει από μακριά, αλλά πατά ακριβώς πίσω από το πούλι που τρώει. Φάτε "
                   "το d4 και συνεχίστε."},
          .closing = {"It had to land on e5, and from there it had to take g3.",
                      "Έπρεπε να πατήσει στο e5, και από εκεί έπρεπε να φάει το g3."}};
}

Lesson two_for_one() {
  return {.id = "dama-two-for-one",
          .topic = Topic::skill,
          .title = {"Two for one", "Δύο για ένα"},
          .position = "W:We1,g1,f2,e3:Be5,g5,a7,h6",
          .solution = {"e3-f4", "e5xg3", "f2xh4xf6"},
          .others = OtherTurns::refuted,
          .task = {"Since Black must capture, you can decide where a black man goes. Give one "
                   "away, and take two.",
                   "Αφού τα Μαύρα τρώνε υποχρεωτικά, εσείς ορίζετε πού θα βρεθεί ένα πούλι τους. "
                   "Δώστε ένα και πάρτε δύο."},
          .follow_up = {"Black had to take. Now collect.",
                        "Τα Μαύρα έπρεπε να φάνε. Σειρά σας να εισπράξετε."},
          .advice = {"Put a man where Black has to take it, and your man on f2 is waiting.",
                     "Βάλτε ένα πούλι εκεί που πρέπει να φαγωθεί, με το f2 να περιμένει."},
          .closing = {"Before every move, look at what each gift would force.",
                      "Πριν από κάθε κίνηση, δείτε σε τι αναγκάζει τον αντίπαλο κάθε θυσία."}};
}

Lesson breakthrough() {
  return {.id = "dama-breakthrough",
          .topic = Topic::skill,
          .title = {"The breakthrough", "Η διάσπαση"},
          .position = "W:Wf6,h6,f2:Bf8,h8,h4",
          .solution = {"h6-g7", "f8xh6", "f6-e7"},
          .others = OtherTurns::refuted,
          .task = {"A king is worth more than a man. Give up a man to draw away the guard on f8.",
                   "Μια ντάμα αξίζει μια θυσία. Δώστε ένα πούλι για να τραβήξετε τον "
                   "φρουρό του f8."},
          .follow_up = {"The guard has gone. Run for the far row, by the safe way.",
                        "Ο φρουρός έφυγε. Τρέξτε για την τελευταία σειρά, από τον ασφαλή δρόμο."},
          .advice = {"Keep the man on f6 for the run, and offer the one on h6.",
                     "Κρατήστε το πούλι του f6 για να τρέξει, και δώστε εκείνο του h6."},
          .closing = {"Nothing can stop that man from being crowned.",
                      "Τίποτα δεν εμποδίζει πια αυτό το πούλι να γίνει ντάμα."}};
}

Lesson king_and_man() {
  return {
      .id = "dama-king-and-man",
      .topic = Topic::skill,
      .title = {"King against man", "Ντάμα εναντίον πουλιού"},
      .position = "W:WKa1:Bh6",
      .solution = {"a1-f6", "h6-g5", "f6xh4"},
      .others = OtherTurns::wrong,
      .task = {"A king stops a man by guarding the square that it must step on. Win in two moves.",
               "Η ντάμα σταματά ένα πούλι φυλάγοντας το τετράγωνο όπου πρέπει να πατήσει. Κερδίστε "
               "σε δύο κινήσεις."},
      .follow_up = {"It had to step. Take it.", "Έπρεπε να προχωρήσει. Φάτε το."},
      .advice = {"The man can only go to g5. Stand on a diagonal through g5.",
                 "Το πούλι πηγαίνει μόνο στο g5. Σταθείτε σε διαγώνιο που περνά από το g5."},
      .closing = {"Nobody may pass, so a man with no safe step is lost.",
                  "Κανείς δεν πάει πάσο, άρα το πούλι που δεν έχει ασφαλές βήμα χάνεται."}};
}

Lesson two_kings() {
  return {.id = "dama-two-kings",
          .topic = Topic::skill,
          .title = {"Trapping a king", "Παγίδα για ντάμα"},
          .position = "W:WKc1,Kd2:BKh8",
          .solution = {"d2-c3", "h8xb2", "c1xa3"},
          .others = OtherTurns::wrong,
          .task = {"A king cannot choose where it lands. Give one of yours so that Black's lands "
                   "beside the other.",
                   "Η ντάμα δεν διαλέγει πού θα πατήσει. Δώστε τη μία δική σας, ώστε η μαύρη να "
                   "πέσει δίπλα στην άλλη."},
          .follow_up = {"It had to land on b2. Take it.", "Έπρεπε να πατήσει στο b2. Φάτε την."},
          .advice = {"The king on c1 guards b2. Offer the other one on the square before it.",
                     "Η ντάμα του c1 φυλάει το b2. Δώστε την άλλη ένα τετράγωνο πριν."},
          .closing = {"That is how two kings catch one.", "Έτσι δύο ντάμες πιάνουν μία."}};
}

}  // namespace
}  // namespace dama_course

const std::vector<Lesson>& dama_lessons() {
  using namespace dama_course;
  static const std::vector all{moving(),      capturing(),    you_must(),     chains(),
                               backward(),    crowning(),     flying_king(),  king_landing(),
                               two_for_one(), breakthrough(), king_and_man(), two_kings()};
  return all;
}

}  // namespace tavli::text
